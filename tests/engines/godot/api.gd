extends "suite.gd"
## Prints a line for each thing that the add-on's classes give to scripts.


func _typed(value):
	return "%s: %s" % [value.name, value.class_name if value.class_name else type_string(value.type)]


func test_print():
	for named in ["SpritepipePack", "SpritepipeSprite2D", "SpritepipeCrowd2D"]:
		print(named, " extends ", ClassDB.get_parent_class(named))
		for method in ClassDB.class_get_method_list(named, true):
			if not method.name.begins_with("_"):
				var arguments = ", ".join(method.args.map(_typed))
				print("%s func %s(%s)%s %s" % [named, method.name, arguments, _typed(method.return), method.default_args])
		for property in ClassDB.class_get_property_list(named, true):
			print(named, " var ", _typed(property))
		for emitted in ClassDB.class_get_signal_list(named, true):
			print("%s signal %s(%s)" % [named, emitted.name, ", ".join(emitted.args.map(_typed))])
		for constant in ClassDB.class_get_integer_constant_list(named, true):
			print(named, " const ", constant, " = ", ClassDB.class_get_integer_constant(named, constant))

extends Node
## Runs the suite that the command line names after "--".


func _ready():
	var script = load("res://%s.gd" % OS.get_cmdline_user_args()[0])
	if script == null or not script.can_instantiate():
		get_tree().quit(1)
		return
	var suite = script.new()
	add_child(suite)
	for method in suite.get_method_list():
		if method.name.begins_with("test_"):
			await suite.call(method.name)
			suite.empty_stage()
	print(suite.passed, " checks passed")
	get_tree().quit(suite.failed)

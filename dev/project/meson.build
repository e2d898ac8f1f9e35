project('tool', 'objc')

foundation = declare_dependency(
  compile_args: run_command('gnustep-config', '--objc-flags', check: true).stdout().split(),
  link_args: run_command('gnustep-config', '--base-libs', check: true).stdout().split(),
)
executable('tool', 'tool.m', dependencies: foundation)
shared_module('Greeter', 'Greeter.m', name_prefix: '', dependencies: foundation)

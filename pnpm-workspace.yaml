packages:
  - packages/*
  - shell
  - examples
  - docs
  - bench
  - packaging

engineStrict: true
strictPeerDependencies: true

# Its binary comes as an optional dependency, so its install script is not needed.
ignoredBuiltDependencies:
  - esbuild

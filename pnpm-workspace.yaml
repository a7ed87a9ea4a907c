packages:
  - packages/*
  - examples
  - docs
  - bench

engineStrict: true
strictPeerDependencies: true

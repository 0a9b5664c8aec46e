const { unlessPathsAreGiven } = require('tetris-katas/cucumber');

module.exports = {
  default: {
    paths: unlessPathsAreGiven(['katas/*/features', 'features']),
    requireModule: ['ts-node/register'],
    require: ['features/**/*.ts', 'katas/*/features/**/*.ts'],
  },
};

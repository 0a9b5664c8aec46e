const { unlessPathsAreGiven } = require('tetris-katas/cucumber');

module.exports = {
  default: {
    paths: unlessPathsAreGiven(['katas/*/features', 'features']),
    requireModule: ['ts-node/register'],
    require: ['features/**/!(*.test).ts', 'katas/*/features/**/!(*.test).ts'],
  },
};

const { unlessPathsAreGiven } = require('tetris-katas/cucumber');

module.exports = {
  default: {
    // Not folders: Cucumber would find nothing in them if the checkout's path has brackets.
    paths: unlessPathsAreGiven(['katas/*/features/**/*.feature', 'features/**/*.feature']),
    requireModule: ['ts-node/register'],
    require: ['features/**/!(*.test).ts', 'katas/*/features/**/!(*.test).ts'],
  },
};

// Holds a version of Node to "engines" in package.json. It runs before any install or build, and
// on a Node that is far too old, so it uses no package and no recent syntax.
var ranges = require('../package.json').engines.node.split(' || ');

/** A range is ^20.19, for later versions of 20 too, or >=24, for all later versions. */
function isIn(range, version) {
  var least = range.match(/\d+/g).map(Number);
  var given = version.split('.').map(Number);
  if (given[0] === least[0]) return given[1] >= (least[1] || 0);
  return given[0] > least[0] && range[0] === '>';
}

exports.supported = ranges
  .map(function (range) {
    return range.replace(/^\^(\d+)(.*)/, '$1$2 or a later $1').replace(/^>=(.*)/, '$1 or later');
  })
  .join(', or ');

exports.remedy = 'Install Node ' + exports.supported + ', from nodejs.org.';

exports.isSupported = function (version) {
  return ranges.some(function (range) {
    return isIn(range, version);
  });
};

exports.exitUnlessSupported = function () {
  if (exports.isSupported(process.versions.node)) return;
  console.error('Node ' + process.versions.node + ' is not supported. ' + exports.remedy);
  process.exit(2);
};

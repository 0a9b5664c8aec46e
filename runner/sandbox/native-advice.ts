/** What to do when the native package of Jest's resolver does not load. */
export function nativePackageAdvice(system: string): string {
  const anywhere = 'Copy the folder to your own disk, or install tetris-katas with a network.';
  return system === 'win32'
    ? `${anywhere} On Windows, Jest also needs the Visual C++ Redistributable: install it from microsoft.com.`
    : anywhere;
}

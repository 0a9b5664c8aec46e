import { Supply } from '../supply';

/** Deals I, Z, S, J and so on. */
function supplyInOrder() {
  let count = 0;
  return new Supply(() => (count++ + 0.5) / 7);
}

describe('a supply', () => {
  it('gives the next piece for the first one that is held', () => {
    const supply = supplyInOrder();
    expect([supply.swap('T'), supply.held, supply.next]).toEqual(['I', 'T', 'Z']);
  });

  it('allows no second swap before a deal', () => {
    const supply = supplyInOrder();
    supply.swap('T');
    expect([supply.swap('O'), supply.held]).toEqual([undefined, 'T']);
  });

  it('gives the held piece back after a deal, and keeps the next', () => {
    const supply = supplyInOrder();
    supply.swap('T');
    supply.deal();
    expect([supply.swap('O'), supply.held, supply.next]).toEqual(['T', 'O', 'S']);
  });
});

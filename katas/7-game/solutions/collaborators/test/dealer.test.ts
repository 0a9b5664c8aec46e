import { Dealer } from '../dealer';

describe('a dealer', () => {
  it('gives each piece a seventh of the numbers', () => {
    const letterFor = (number) => new Dealer(() => number).deal();
    expect([0, 0.14, 0.15, 0.85, 0.86, 0.99].map(letterFor).join('')).toBe('IIZTOO');
  });

  it('deals the piece that it showed as next', () => {
    const numbers = [0.8, 0.9, 0];
    const dealer = new Dealer(() => numbers.shift());
    expect([dealer.next, dealer.deal(), dealer.next, dealer.deal()]).toEqual(['T', 'T', 'O', 'O']);
  });
});

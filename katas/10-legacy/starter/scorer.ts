// Scoring. It works, please do not touch.

export const settings = { startLevel: 1, dropPoints: true };

export class Scorer {
  private s = 0;
  private l = 0;
  private c = -1;
  private flag = false;
  private t = 0;
  private out = '';

  lock(rows: string[], soft: number, hard: number): number {
    let n = 0;
    let k = 0;
    for (let i = 0; i < rows.length; i++) {
      let cnt = 0;
      for (let j = 0; j < rows[i].length; j++) {
        if (rows[i][j] === 'x') {
          cnt = cnt + 1;
        }
      }
      if (cnt === rows[i].length) {
        n++;
      } else {
        k = k + cnt;
      }
    }
    let p = 0;
    if (settings.dropPoints) {
      if (soft > 20) {
        p = 20;
      } else {
        p = soft;
      }
      p = p + hard + hard;
    }
    // one minute
    const d = Date.now();
    if (d - this.t > 30000) {
      this.c = -1;
    }
    this.t = d;
    if (n > 0) {
      let tmp = settings.startLevel + Math.floor(this.l / 10);
      if (tmp > 15) tmp = 15;
      this.l = this.l + n;
      let lv = settings.startLevel + (this.l - (this.l % 10)) / 10;
      if (lv >= 16) lv = 15;
      let m: string;
      if (n === 1) {
        p = p + 100 * lv;
        m = 'Single';
        this.flag = false;
      } else {
        if (n === 2) {
          p = p + 300 * lv;
          m = 'Double';
          this.flag = false;
        } else {
          if (n === 3) {
            this.flag = false;
            m = 'Triple';
            p = p + 500 * lv;
          } else {
            if (this.flag) {
              p = p + 800 * lv + 400 * lv;
              m = 'Back-to-back Tetris';
            } else {
              p = p + 800 * lv;
              m = 'Tetris';
            }
            this.flag = true;
          }
        }
      }
      this.c++;
      if (this.c !== 0) {
        if (this.c < 10) {
          p = p + 50 * this.c * lv;
        } else {
          p = p + lv * 500;
        }
        m = m + ', combo ' + this.c;
      }
      if (k === 0) {
        // p = p + 1000 * lv;
        p = p + 1000;
        if (n > 3) {
          p += 1000;
        }
        m = m + ', all clear';
      }
      this.out = this.out + m + ': ' + p + '\n';
      if (lv !== tmp) {
        this.out = this.out + 'Level ' + lv + '\n';
      }
    } else {
      this.c = -1;
      // TODO flag?
    }
    this.s = this.s + p;
    return p;
  }

  report(): string {
    let x = settings.startLevel;
    for (let i = 10; i <= this.l; i += 10) {
      if (x < 15) {
        x++;
      }
    }
    return this.out + 'Score ' + this.s + ', lines ' + this.l + ', level ' + x;
  }
}

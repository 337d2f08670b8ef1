import { GL } from '../gl/enums.js';
import type { Argument } from './commands.js';
import type { Commands } from './idioms.js';

/** The framebuffers that are bound for drawing and reading. Where a case has bound none, `home` is. */
export class FramebufferBindings {
  private draw: Argument;
  private read: Argument;

  constructor(
    private readonly commands: Commands,
    private readonly home: Argument,
  ) {
    this.draw = this.read = home;
  }

  bind(target: number, framebuffer: Argument = this.home): void {
    this.commands.add('bindFramebuffer', target, framebuffer);
    if (target !== GL.READ_FRAMEBUFFER) this.draw = framebuffer;
    if (target !== GL.DRAW_FRAMEBUFFER) this.read = framebuffer;
  }

  /** GL falls back to framebuffer 0 when a bound one is deleted. */
  deleted(framebuffer: Argument): void {
    if (this.draw !== framebuffer && this.read !== framebuffer) return;
    if (this.draw === framebuffer) this.draw = this.home;
    if (this.read === framebuffer) this.read = this.home;
    this.restore();
  }

  /** Adds the commands of `use` with another framebuffer bound, and leaves the bindings as they were. */
  with<T>(framebuffer: Argument, use: () => T): T {
    if (this.draw === framebuffer && this.read === framebuffer) return use();
    this.commands.add('bindFramebuffer', GL.FRAMEBUFFER, framebuffer);
    const result = use();
    this.restore();
    return result;
  }

  atHome<T>(use: () => T): T {
    return this.with(this.home, use);
  }

  /** A call that would change or describe `home` meets framebuffer 0 instead, as it would in an application. */
  sparingHome(target: number, use: () => void): void {
    if ((target === GL.READ_FRAMEBUFFER ? this.read : this.draw) === this.home) this.with(this.commands.none, use);
    else use();
  }

  reset(): void {
    if (this.draw !== this.home || this.read !== this.home) this.bind(GL.FRAMEBUFFER);
  }

  private restore(): void {
    const { commands, draw, read } = this;
    commands.add('bindFramebuffer', GL.FRAMEBUFFER, draw);
    if (read !== draw) commands.add('bindFramebuffer', GL.READ_FRAMEBUFFER, read);
  }
}

// What makes two specs the same shape, as a list of parts. It is worked out for every solve, and V8 takes far longer to
// compile `for … of` than a plain loop, so there is none on the usual path.
import type { Encoding } from '../spec/fields';
import { isUnrolled, variantOf } from './parts';
import type { Job } from './successor-generator';

/** Lists a job's parts. While they are those of the likely list, it only counts them. */
export class Signature {
  private count = 0;
  private own: unknown[] | undefined = undefined;

  private constructor(private readonly likely: readonly unknown[]) {}

  /** Returns `likely` itself where that is the job's. */
  static of(job: Job, likely: readonly unknown[]): readonly unknown[] {
    const signature = new Signature(likely);
    signature.addLayout(job);
    signature.addRules(job);
    return signature.own ?? (signature.count === likely.length ? likely : likely.slice(0, signature.count));
  }

  private addLayout({ rules, codec, wants, stages }: Job): void {
    this.addAll([
      wants.mode,
      wants.canonical,
      wants.prices,
      rules.objective,
      rules.chance,
      rules.equalCosts,
      codec.width === 1,
    ]);
    this.addField(rules.state);
    if (codec.width > 1 && isUnrolled(rules.state)) this.addAll([codec.width, ...codec.digits.map(({ word }) => word)]);
    if (stages) for (const { action, at } of stages.pauses) this.addAll([action && rules.actions.indexOf(action), at]);
  }

  private addField(field: Encoding): void {
    this.add(field.kind);
    this.add(variantOf(field));
    if (field.kind === 'array' || field.kind === 'list') this.addField(field.item);
    if (field.kind !== 'record') return;
    for (const name in field.fields) {
      this.add(name);
      this.addField(field.fields[name]);
    }
    this.add(null);
  }

  private addRules({ rules: { spec, steps, actions }, wants }: Job): void {
    this.addTexts([spec.won, spec.lost, spec.ended, spec.score, spec.isOpponentTurn]);
    this.addTexts([wants.bound && spec.bound, wants.guarantee && spec.guarantee, wants.canonical && spec.canonical]);
    this.addTexts(steps);
    for (let at = 0; at < actions.length; at++) {
      const { items, replies, when, cost } = actions[at];
      this.addTexts([items, replies, when, cost]);
      this.addTexts(actions[at].steps);
    }
  }

  private addTexts(rules: readonly unknown[]): void {
    let present = rules.length << 8;
    for (let at = 0; at < rules.length; at++) {
      const rule = rules[at];
      if (rule === undefined || rule === false) continue;
      present |= 1 << (at & 7);
      this.add(typeof rule === 'function' ? rule.toString() : typeof rule);
    }
    this.add(present);
  }

  private addAll(parts: readonly unknown[]): void {
    for (let at = 0; at < parts.length; at++) this.add(parts[at]);
  }

  private add(part: unknown): void {
    const { likely, count } = this;
    if (this.own === undefined && count < likely.length && likely[count] === part) this.count++;
    else this.differ(part);
  }

  private differ(part: unknown): void {
    this.own ??= this.likely.slice(0, this.count);
    this.own.push(part);
  }
}

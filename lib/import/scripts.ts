function converter(plain: string, small: string, sign: string): (text: string) => string {
  const smallOf = new Map([...plain].map((letter, index) => [letter, [...small][index]]));
  return (text) => {
    const bare = text.trim();
    const letters = [...bare].map((letter) => smallOf.get(letter));
    const spelled = bare.length > 1 ? `${sign}(${bare})` : sign + bare;
    return text.replace(bare, () => (letters.includes(undefined) ? spelled : letters.join('')));
  };
}

/** "2" becomes "²". Where Unicode has no raised letter, the text becomes "^(…)". */
export const raised = converter(
  '0123456789+-−=()abcdefghijklmnoprstuvwxyz°º®™ ',
  '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ°º®™ ',
  '^',
);

export const lowered = converter(
  '0123456789+-−=()aehijklmnoprstuvx',
  '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ',
  '_',
);

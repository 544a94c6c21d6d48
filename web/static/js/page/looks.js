// The values of an embed's attributes for its look, each with its default first.

export const LOOKS = {
  theme: ["system", "light", "dark"],
  felt: ["moss", "pond", "clay", "slate"],
};

id: mustafa-abd-al-raziq
name:
  ar: مصطفى عبد الرازق
  en: Mustafa Abd al-Raziq
died: 1366
prominence: 2
regions:
  - egypt
ids:
  openiti: 1366MustafaCabdRazzaq
review:
  status: model-labelled

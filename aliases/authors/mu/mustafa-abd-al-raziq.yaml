id: mustafa-abd-al-raziq
name:
  ar: مصطفى عبد الرازق
  en: Mustafa Abd al-Raziq
born: 1302
died: 1366
prominence: 2
regions:
  - egypt
aliases:
  full:
    - مصطفى بن حسن بن أحمد
ids:
  openiti: 1366MustafaCabdRazzaq
  tdv: mustafa-abdurrazik
sources:
  - work: kahhala
    at: 12/245
    for:
      - aliases
      - born
      - died
  - work: tdv
    at: mustafa-abdurrazik
    for:
      - name
review:
  status: model-labelled

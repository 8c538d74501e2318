id: al-mubarrad
name:
  ar: المبرد
  en: al-Mubarrad
  translit: al-Mubarrad
born: 210
died: 285 or 286
prominence: 4
regions:
  - iraq
teachers:
  - abu-hatim-al-sijistani
aliases:
  full:
    - محمد بن يزيد بن عبد الأكبر
  kunya:
    - أبو العباس
  laqab:
    - المبرد
  nisba:
    - الثمالي
    - الأزدي
    - البصري
ids:
  shamela: 457
  openiti: 0285IbnYazidMubarrad
  wikidata: Q2829242
  viaf: "90041608"
  tdv: muberred
note: Philologist, head of the Basran school of grammar in Baghdad.
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

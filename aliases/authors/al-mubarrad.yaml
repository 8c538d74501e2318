id: al-mubarrad
name:
  ar: المبرد
  en: al-Mubarrad
died: 285 or 286
prominence: 4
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
review:
  status: model-labelled

id: al-sharif-al-tilimsani
name:
  ar: الشريف التلمساني
  en: al-Sharif al-Tilimsani
born: 710
died: 771
prominence: 2
school: maliki
aliases:
  full:
    - محمد بن أحمد بن علي
  kunya:
    - أبو عبد الله
  nisba:
    - التلمساني
    - الحسني
    - المالكي
ids:
  shamela: 2991
  openiti: 0771SharifTilimsani
  wikidata: Q16118257
  lc: n85181210
  tdv: tilimsani-muhammed-b-ahmed
sources:
  - work: kahhala
    at: 8/301
    for:
      - born
      - died
      - school
  - work: tdv
    at: tilimsani-muhammed-b-ahmed
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: al-sharif-al-tilimsani
name:
  ar: الشريف التلمساني
  en: al-Sharif al-Tilimsani
died: 771
prominence: 2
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

id: taj-al-din-al-fakihani
name:
  ar: تاج الدين الفاكهاني
  en: Taj al-Din al-Fakihani
died: 734
prominence: 2
aliases:
  known-as:
    - الفاكهاني
  full:
    - عمر بن علي بن سالم
  laqab:
    - تاج الدين
  nisba:
    - الفاكهاني
    - اللخمي
    - المالكي
ids:
  shamela: 2431
  openiti: 0734IbnCaliTajDinFakihani
  wikidata: Q12201801
  tdv: fakihani
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

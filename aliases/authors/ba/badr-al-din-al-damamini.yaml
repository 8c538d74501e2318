id: badr-al-din-al-damamini
name:
  ar: بدر الدين الدماميني
  en: Badr al-Din al-Damamini
died: 827
prominence: 2
aliases:
  known-as:
    - الدماميني
  full:
    - محمد بن أبي بكر بن عمر
  laqab:
    - بدر الدين
  nisba:
    - الدماميني
    - المخزومي
    - المالكي
ids:
  shamela: 1795
  openiti: 0827BadrDinDamaminiMakhzumi
  wikidata: Q27263305
  tdv: ibnud-demamini
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

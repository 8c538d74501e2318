id: badr-al-din-al-damamini
name:
  ar: بدر الدين الدماميني
  en: Badr al-Din al-Damamini
born: 763
died: 827
prominence: 2
school: maliki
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
  - work: kahhala
    at: 9/115
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/185
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibnud-demamini
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: afdal-al-din-al-khunaji
name:
  ar: أفضل الدين الخونجي
  en: Afdal al-Din al-Khunaji
born: 590
died: 646
prominence: 2
aliases:
  known-as:
    - الخونجي
  full:
    - محمد بن ناماور بن عبد الملك
  kunya:
    - أبو عبد الله
  laqab:
    - أفضل الدين
  nisba:
    - الخونجي
ids:
  shamela: 642
  openiti: 0646IbnNamawarKhunaji
  wikidata: Q20388315
  tdv: huneci
sources:
  - work: kahhala
    at: 12/73
    for:
      - born
      - died
  - work: hadiyya
    at: 2/123
    for:
      - name
      - born
      - died
  - work: tdv
    at: huneci
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

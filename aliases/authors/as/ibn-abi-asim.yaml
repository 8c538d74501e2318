id: ibn-abi-asim
name:
  ar: ابن أبي عاصم
  en: Ibn Abi Asim
  translit: Ibn Abī ʻĀṣim
born: 206
died: 287
prominence: 3
tradition: sunni
regions:
  - iran
  - iraq
teachers:
  - ibn-abi-shayba
aliases:
  full:
    - أحمد بن عمرو بن الضحاك بن مخلد
  kunya:
    - أبو بكر
  nisba:
    - الشيباني
ids:
  shamela: 230
  openiti: 0287IbnAbiCasim
  wikidata: Q5984157
  tdv: ibn-ebu-asim
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled

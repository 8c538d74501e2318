id: ibn-abi-asim
name:
  ar: ابن أبي عاصم
  en: Ibn Abi Asim
  translit: Ibn Abī ʻĀṣim
born: 206
died: 287
prominence: 3
tradition: sunni
theology: athari
fields:
  - traditionist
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
  - work: kahhala
    at: 2/36
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/53
    for:
      - name
      - died
  - work: zirikli
    at: ابن أبي عاصم
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-ebu-asim
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled

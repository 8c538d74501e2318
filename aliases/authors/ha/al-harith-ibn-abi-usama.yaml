id: al-harith-ibn-abi-usama
name:
  ar: الحارث بن أبي أسامة
  en: al-Harith ibn Abi Usama
born: 186
died: 282
prominence: 2
aliases:
  known-as:
    - ابن أبي أسامة
  full:
    - الحارث بن محمد بن داهر
  kunya:
    - أبو محمد
  nisba:
    - التميمي
    - البغدادي
ids:
  shamela: 227
  openiti: 0282IbnAbiUsamaTamimi
  wikidata: Q16120260
  tdv: haris-b-ebu-usame
sources:
  - work: kahhala
    at: 3/176
    for:
      - name
      - born
      - died
  - work: tdv
    at: haris-b-ebu-usame
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

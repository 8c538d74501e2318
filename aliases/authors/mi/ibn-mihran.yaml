id: ibn-mihran
name:
  ar: ابن مهران
  en: Ibn Mihran
born: 295
died: 381
prominence: 2
aliases:
  full:
    - أحمد بن الحسين بن مهران
  kunya:
    - أبو بكر
  nisba:
    - النيسابوري
    - الأصبهاني
ids:
  shamela: 2411
  openiti: 0381IbnHusaynNaysaburi
  wikidata: Q5680750
  tdv: ibn-mihran-en-nisaburi
sources:
  - work: kahhala
    at: 1/208
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/67
    for:
      - name
      - died
  - work: tdv
    at: ibn-mihran-en-nisaburi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: ibn-dawud-al-zahiri
name:
  ar: ابن داود الظاهري
  en: Ibn Dawud al-Zahiri
born: 255
died: 297
prominence: 2
school: zahiri
aliases:
  full:
    - محمد بن داود بن علي
  kunya:
    - أبو بكر
  nisba:
    - الظاهري
    - الأصبهاني
    - الأصفهاني
ids:
  shamela: 865
  openiti: 0297IbnDawudZahiri
  wikidata: Q3093345
  tdv: ibn-davud-ez-zahiri
sources:
  - work: kahhala
    at: 9/296
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/22
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibn-davud-ez-zahiri
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

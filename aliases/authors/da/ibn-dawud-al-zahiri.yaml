id: ibn-dawud-al-zahiri
name:
  ar: ابن داود الظاهري
  en: Ibn Dawud al-Zahiri
died: 297
prominence: 2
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

id: al-dulabi
name:
  ar: الدولابي
  en: al-Dulabi
died: 310
prominence: 2
aliases:
  full:
    - محمد بن أحمد بن حماد
  kunya:
    - أبو بشر
  nisba:
    - الدولابي
    - الأنصاري
ids:
  shamela: 300
  openiti: 0310IbnAhmadDulabi
  wikidata: Q12187477
  tdv: dulabi-ebu-bisr
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

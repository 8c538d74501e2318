id: al-hazimi
name:
  ar: أبو بكر الحازمي
  en: Abu Bakr al-Hazimi
died: 584
prominence: 2
aliases:
  full:
    - محمد بن موسى بن عثمان
  kunya:
    - أبو بكر
  laqab:
    - زين الدين
  nisba:
    - الحازمي
    - الهمذاني
ids:
  shamela: 465
  openiti: 0584IbnMusaHazimi
  wikidata: Q12186059
  tdv: hazimi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

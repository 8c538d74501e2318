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
  - work: kahhala
    at: 12/64
    for:
      - name
      - died
  - work: hadiyya
    at: 2/101
    for:
      - name
      - died
  - work: tdv
    at: hazimi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

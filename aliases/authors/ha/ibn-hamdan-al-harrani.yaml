id: ibn-hamdan-al-harrani
name:
  ar: ابن حمدان الحراني
  en: Ibn Hamdan al-Harrani
died: 695
prominence: 2
school: hanbali
aliases:
  known-as:
    - ابن حمدان
  full:
    - أحمد بن حمدان بن شبيب
  kunya:
    - أبو عبد الله
  laqab:
    - نجم الدين
  nisba:
    - النميري
    - الحراني
    - الحنبلي
ids:
  shamela: 1702
  openiti: 0695IbnHamdanHarraniNumayri
  wikidata: Q124515348
  tdv: ibn-hamdan
sources:
  - work: kahhala
    at: 1/211
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/102
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibn-hamdan
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: al-farra
name:
  ar: أبو زكريا الفراء
  en: Abu Zakariyya al-Farra
  translit: Abū Zakarīyā al-Farrāʼ
born: 144
died: 207
prominence: 3
fields:
  - grammarian
  - exegete
regions:
  - iraq
teachers:
  - al-kisai
aliases:
  known-as:
    - الفراء
    - يحيى بن زياد الفراء
  full:
    - يحيى بن زياد بن عبد الله
  kunya:
    - أبو زكريا
  nisba:
    - الفراء
    - الديلمي
    - الكوفي
ids:
  shamela: 130
  openiti: 0207IbnZiyadFarra
  wikidata: Q16118116
  tdv: ferra-yahya-b-ziyad
note: Leading grammarian of the Kufan school.
sources:
  - work: kahhala
    at: 13/198
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/514
    for:
      - name
  - work: taqrib
    at: "7552"
    for:
      - died
  - work: tdv
    at: ferra-yahya-b-ziyad
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

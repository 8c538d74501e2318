id: ibn-asim-al-gharnati
name:
  ar: ابن عاصم الغرناطي
  en: Ibn Asim al-Gharnati
  translit: Ibn ʻĀṣim al-Gharnāṭī
born: 760
died: 829
prominence: 3
school: maliki
tradition: sunni
fields:
  - jurist
regions:
  - andalus
teachers:
  - abu-ishaq-al-shatibi
aliases:
  known-as:
    - ابن عاصم
  full:
    - محمد بن محمد بن محمد بن عاصم
  kunya:
    - أبو بكر
  nisba:
    - القيسي
    - الغرناطي
    - المالكي
ids:
  shamela: 1235
  openiti: 0829IbnCasimGharnati
  wikidata: Q9006619
  lc: n90727166
  tdv: ibn-asim-ebu-bekir
sources:
  - work: kahhala
    at: 11/290
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/185
    for:
      - died
      - school
  - work: zirikli
    at: ابن عاصم الغرناطي
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-asim-ebu-bekir
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled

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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled

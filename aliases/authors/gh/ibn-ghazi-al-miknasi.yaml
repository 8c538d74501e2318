id: ibn-ghazi-al-miknasi
name:
  ar: ابن غازي المكناسي
  en: Ibn Ghazi al-Miknasi
died: 919
prominence: 2
school: maliki
regions:
  - morocco
aliases:
  known-as:
    - ابن غازي
  full:
    - محمد بن أحمد بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - العثماني
    - المكناسي
ids:
  shamela: 2694
  openiti: 0919IbnGhaziMiknasi
  tdv: miknasi-ibn-gazi
sources:
  - work: kahhala
    at: 9/16
    for:
      - name
      - died
  - work: hadiyya
    at: 2/226
    for:
      - name
      - died
      - school
  - work: tdv
    at: miknasi-ibn-gazi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

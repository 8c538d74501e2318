id: ibn-askar-al-shafshawani
name:
  ar: ابن عسكر الشفشاوني
  en: Ibn Askar al-Shafshawani
  translit: Ibn ʻAskar al-Shafshāwanī
died: 986
prominence: 2
fields:
  - historian
  - sufi
regions:
  - morocco
aliases:
  full:
    - محمد بن علي بن عمر
  kunya:
    - أبو عبد الله
  nisba:
    - الحسني
ids:
  tdv: ibn-asker-el-magribi
sources:
  - work: kahhala
    at: 11/31
    for:
      - name
      - died
  - work: hadiyya
    at: 2/255
    for:
      - name
      - died
  - work: tdv
    at: ibn-asker-el-magribi
    for:
      - name
      - died
review:
  status: model-labelled

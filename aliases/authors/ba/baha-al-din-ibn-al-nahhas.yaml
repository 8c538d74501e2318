id: baha-al-din-ibn-al-nahhas
name:
  ar: بهاء الدين ابن النحاس
  en: Baha al-Din Ibn al-Nahhas
  translit: Bahāʼ al-Dīn Ibn al-Naḥḥās
born: 627
died: 698
prominence: 2
fields:
  - grammarian
regions:
  - egypt
aliases:
  known-as:
    - ابن النحاس
  full:
    - محمد بن إبراهيم بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - الحلبي
ids:
  tdv: ibnun-nehhas-el-halebi
sources:
  - work: kahhala
    at: 8/219
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/139
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnun-nehhas-el-halebi
    for:
      - name
      - died
review:
  status: model-labelled

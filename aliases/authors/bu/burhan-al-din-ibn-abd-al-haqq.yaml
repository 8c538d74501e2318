id: burhan-al-din-ibn-abd-al-haqq
name:
  ar: برهان الدين ابن عبد الحق
  en: Burhan al-Din Ibn Abd al-Haqq
  translit: Burhān al-Dīn Ibn ʻAbd al-Ḥaqq
died: 744
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - syria
  - egypt
aliases:
  full:
    - إبراهيم بن علي بن أحمد
  kunya:
    - أبو إسحاق
  nisba:
    - الواسطي
    - الدمشقي
ids:
  tdv: ibn-abdulhak-el-vasiti
sources:
  - work: kahhala
    at: 1/63
    for:
      - name
      - died
  - work: hadiyya
    at: 1/15
    for:
      - name
      - died
  - work: tdv
    at: ibn-abdulhak-el-vasiti
    for:
      - name
      - died
review:
  status: model-labelled

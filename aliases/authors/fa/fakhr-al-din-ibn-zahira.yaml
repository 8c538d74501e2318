id: fakhr-al-din-ibn-zahira
name:
  ar: فخر الدين ابن ظهيرة
  en: Fakhr al-Din Ibn Zahira
  translit: Fakhr al-Dīn Ibn Ẓahīrah
born: 838
died: 889
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - hijaz
aliases:
  known-as:
    - ابن ظهيرة
  full:
    - أبو بكر بن علي بن محمد
  nisba:
    - القرشي
    - المكي
sources:
  - work: kahhala
    at: 3/68
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/237
    for:
      - name
      - died
review:
  status: model-labelled

id: ahmad-rafi-al-tahtawi
name:
  ar: أحمد رافع الطهطاوي
  en: Ahmad Rafi al-Tahtawi
born: 1275
died: 1355
prominence: 1
school: hanafi
regions:
  - egypt
aliases:
  full:
    - أحمد رافع بن محمد
  nisba:
    - الحسيني
    - القاسمي
ids:
  shamela: 720
  openiti: 1355AhmadTahtawi
  tdv: tahtavi-ahmed-rafi
sources:
  - work: kahhala
    at: 2/119
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: tahtavi-ahmed-rafi
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: ahmad-rafi-al-tahtawi
name:
  ar: أحمد رافع الطهطاوي
  en: Ahmad Rafi al-Tahtawi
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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

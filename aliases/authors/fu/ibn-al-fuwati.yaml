id: ibn-al-fuwati
name:
  ar: ابن الفوطي
  en: Ibn al-Fuwati
born: 642
died: 723
prominence: 2
regions:
  - iraq
aliases:
  full:
    - عبد الرزاق بن أحمد بن محمد
  kunya:
    - أبو الفضل
  laqab:
    - كمال الدين
  nisba:
    - الشيباني
ids:
  shamela: 747
  openiti: 0723IbnFuwati
  tdv: ibnul-fuvati
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

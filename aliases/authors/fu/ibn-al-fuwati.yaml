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
  - work: kahhala
    at: 5/215
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/566
    for:
      - name
      - died
  - work: tdv
    at: ibnul-fuvati
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

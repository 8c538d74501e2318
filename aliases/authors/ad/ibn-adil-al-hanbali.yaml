id: ibn-adil-al-hanbali
name:
  ar: ابن عادل الحنبلي
  en: Ibn Adil al-Hanbali
prominence: 2
school: hanbali
aliases:
  known-as:
    - ابن عادل
  full:
    - عمر بن علي بن عادل
  kunya:
    - أبو حفص
  laqab:
    - سراج الدين
  nisba:
    - الدمشقي
    - النعماني
    - الحنبلي
ids:
  shamela: 103
note: His year of death is uncertain; 775 and after 880 are both given.
sources:
  - work: kahhala
    at: 7/300
    for:
      - name
      - school
    says:
      died: alive in 879
  - work: hadiyya
    at: 1/794
    for:
      - name
      - school
review:
  status: model-labelled

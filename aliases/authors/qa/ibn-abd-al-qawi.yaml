id: ibn-abd-al-qawi
name:
  ar: ابن عبد القوي
  en: Ibn Abd al-Qawi
born: 630
died: 699
prominence: 2
school: hanbali
aliases:
  full:
    - محمد بن عبد القوي بن بدران
  laqab:
    - شمس الدين
  nisba:
    - المرداوي
    - الحنبلي
ids:
  shamela: 3156
sources:
  - work: kahhala
    at: 10/185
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
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled

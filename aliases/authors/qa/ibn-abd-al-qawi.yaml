id: ibn-abd-al-qawi
name:
  ar: ابن عبد القوي
  en: Ibn Abd al-Qawi
died: 699
prominence: 2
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled

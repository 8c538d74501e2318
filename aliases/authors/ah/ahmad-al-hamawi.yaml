id: ahmad-al-hamawi
name:
  ar: أحمد بن محمد الحموي
  en: Ahmad ibn Muhammad al-Hamawi
died: 1098
prominence: 2
school: hanafi
aliases:
  full:
    - أحمد بن محمد مكي
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - الحموي
    - الحسيني
    - الحنفي
ids:
  shamela: 634
  openiti: 1098IbnMuhammadShihabDinHamawi
  tdv: hamevi-ahmed-b-muhammed
sources:
  - work: kahhala
    at: 2/93
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/164
    for:
      - name
      - died
      - school
  - work: tdv
    at: hamevi-ahmed-b-muhammed
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

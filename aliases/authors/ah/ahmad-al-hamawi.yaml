id: ahmad-al-hamawi
name:
  ar: أحمد بن محمد الحموي
  en: Ahmad ibn Muhammad al-Hamawi
died: 1098
prominence: 2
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

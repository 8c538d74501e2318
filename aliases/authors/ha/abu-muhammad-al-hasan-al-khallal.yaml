id: abu-muhammad-al-hasan-al-khallal
name:
  ar: أبو محمد الحسن الخلال
  en: Abu Muhammad al-Hasan al-Khallal
died: 439
prominence: 2
regions:
  - iraq
aliases:
  full:
    - الحسن بن محمد بن الحسن بن علي
  kunya:
    - أبو محمد
  nisba:
    - الخلال
    - البغدادي
ids:
  shamela: 519
  openiti: 0439IbnMuhammadKhallal
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

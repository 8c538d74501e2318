id: abu-muhammad-al-hasan-al-khallal
name:
  ar: أبو محمد الحسن الخلال
  en: Abu Muhammad al-Hasan al-Khallal
born: 352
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
  - work: kahhala
    at: 3/280
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/275
    for:
      - name
      - died
  - work: zirikli
    at: الحسن الخلال
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

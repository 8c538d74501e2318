id: ahmad-ibn-mulaib
name:
  ar: أحمد بن ملاعب
  en: Ahmad ibn Mula'ib
died: 275
prominence: 1
aliases:
  kunya:
    - أبو الفضل
  nisba:
    - البغدادي
    - المخرمي
ids:
  shamela: 2257
  openiti: 0275IbnMulacibMukharrimi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: ahmad-mukhtar-umar
name:
  ar: أحمد مختار عمر
  en: Ahmad Mukhtar Umar
died: 1424
prominence: 2
aliases:
  full:
    - أحمد مختار عبد الحميد عمر
ids:
  shamela: 941
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: al-yaghmuri
name:
  ar: اليغموري
  en: al-Yaghmuri
died: 673
prominence: 1
aliases:
  full:
    - يوسف بن أحمد بن محمود
  kunya:
    - أبو المحاسن
ids:
  shamela: 857
  openiti: 0673AbuMahasinYaghmuri
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

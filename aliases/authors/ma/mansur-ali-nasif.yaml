id: mansur-ali-nasif
name:
  ar: منصور علي ناصف
  en: Mansur Ali Nasif
died: after 1371
prominence: 2
aliases:
  known-as:
    - منصور ناصف
ids:
  shamela: 561
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

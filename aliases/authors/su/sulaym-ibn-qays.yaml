id: sulaym-ibn-qays
name:
  ar: سليم بن قيس
  en: Sulaym ibn Qays
died: about 76
prominence: 2
aliases:
  full:
    - سليم بن قيس
  kunya:
    - أبو صادق
  nisba:
    - الهلالي
    - العامري
    - الكوفي
ids:
  tdv: suleym-b-kays
sources:
  - work: tdv
    at: suleym-b-kays
    for:
      - name
review:
  status: model-labelled

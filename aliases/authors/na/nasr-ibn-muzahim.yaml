id: nasr-ibn-muzahim
name:
  ar: نصر بن مزاحم
  en: Nasr ibn Muzahim
died: 212
prominence: 2
aliases:
  full:
    - نصر بن مزاحم بن سيار
  kunya:
    - أبو الفضل
  nisba:
    - المنقري
    - الكوفي
ids:
  lc: n85142443
  tdv: nasr-b-muzahim
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled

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
  - work: kahhala
    at: 13/92
    for:
      - name
      - died
  - work: hadiyya
    at: 2/489
    for:
      - name
      - died
  - work: tdv
    at: nasr-b-muzahim
    for:
      - name
      - died
review:
  status: model-labelled

id: abu-mishal-al-arabi
name:
  ar: أبو مسحل الأعرابي
  en: Abu Mishal al-A'rabi
died: about 230
prominence: 1
aliases:
  full:
    - عبد الوهاب بن حريش
  kunya:
    - أبو محمد
    - أبو مسحل
  nisba:
    - الأعرابي
ids:
  shamela: 1247
  openiti: 0230AbuMushal
  tdv: ebu-mishal-el-arabi
sources:
  - work: kahhala
    at: 6/218
    says:
      died: 228
  - work: hadiyya
    at: 1/637
    says:
      died: about 228
  - work: tdv
    at: ebu-mishal-el-arabi
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled

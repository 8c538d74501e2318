id: munajjim-bashi-ahmad-dadah
name:
  ar: منجم باشي أحمد دده
  en: Munajjim Bashi Ahmad Dadah
  translit: Munajjim Bāshī Aḥmad Dadah
died: 1113
prominence: 2
fields:
  - historian
  - astronomer
regions:
  - anatolia
aliases:
  full:
    - أحمد بن لطف الله
  regional:
    - Müneccimbaşı Ahmed Dede
ids:
  tdv: muneccimbasi-ahmed-dede
sources:
  - work: tdv
    at: muneccimbasi-ahmed-dede
    for:
      - name
      - died
review:
  status: model-labelled

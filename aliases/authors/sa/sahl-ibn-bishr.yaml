id: sahl-ibn-bishr
name:
  ar: سهل بن بشر
  en: Sahl ibn Bishr
  translit: Sahl ibn Bishr
died: 3rd century
prominence: 2
tradition: jewish
fields:
  - astronomer
aliases:
  kunya:
    - أبو عثمان
sources:
  - work: kahhala
    at: 4/283
    for:
      - name
    says:
      died: alive before 236
  - work: hadiyya
    at: 1/412
    for:
      - name
review:
  status: model-labelled

id: sulayman-al-dakhil
name:
  ar: سليمان الدخيل
  en: Sulayman al-Dakhil
born: 1294
died: 1364
prominence: 1
fields:
  - historian
regions:
  - najd
  - iraq
aliases:
  full:
    - سليمان بن صالح
sources:
  - work: kahhala
    at: 4/265
    for:
      - name
      - born
      - died
review:
  status: model-labelled

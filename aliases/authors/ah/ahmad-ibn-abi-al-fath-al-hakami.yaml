id: ahmad-ibn-abi-al-fath-al-hakami
name:
  ar: أحمد بن أبي الفتح الحكمي
  en: Ahmad ibn Abi al-Fath al-Hakami
born: 994
died: 1044
prominence: 1
fields:
  - reciter
regions:
  - yemen
  - hijaz
aliases:
  full:
    - أحمد بن أبي الفتح
  laqab:
    - شهاب الدين
  nisba:
    - الحكمي
    - اليمني
sources:
  - work: kahhala
    at: 2/43
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/158
    for:
      - name
      - died
review:
  status: model-labelled

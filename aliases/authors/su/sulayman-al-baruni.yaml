id: sulayman-al-baruni
name:
  ar: سليمان الباروني
  en: Sulayman al-Baruni
born: 1287
died: 1359
prominence: 2
tradition: ibadi
fields:
  - statesman
  - historian
regions:
  - maghrib
aliases:
  full:
    - سليمان بن عبد الله بن يحيى
  nisba:
    - الطرابلسي
sources:
  - work: kahhala
    at: 4/268
    for:
      - name
      - born
      - died
review:
  status: model-labelled

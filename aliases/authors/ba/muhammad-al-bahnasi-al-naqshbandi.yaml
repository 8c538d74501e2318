id: muhammad-al-bahnasi-al-naqshbandi
name:
  ar: محمد البهنسي النقشبندي
  en: Muhammad al-Bahnasi al-Naqshbandi
died: 1001
prominence: 1
school: shafii
fields:
  - sufi
aliases:
  full:
    - محمد بن محمد بن عبد الرحمن
  nisba:
    - البهنسي
    - العقيلي
    - النقشبندي
    - الخلوتي
sources:
  - work: kahhala
    at: 11/230
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/259
    for:
      - name
      - died
      - school
review:
  status: model-labelled

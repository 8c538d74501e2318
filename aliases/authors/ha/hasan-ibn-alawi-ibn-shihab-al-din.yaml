id: hasan-ibn-alawi-ibn-shihab-al-din
name:
  ar: حسن بن علوي بن شهاب الدين
  en: Hasan ibn Alawi ibn Shihab al-Din
born: 1268
died: 1332
prominence: 1
regions:
  - yemen
  - southeast-asia
aliases:
  nisba:
    - العلوي
sources:
  - work: kahhala
    at: 3/246
    for:
      - name
      - born
      - died
review:
  status: model-labelled

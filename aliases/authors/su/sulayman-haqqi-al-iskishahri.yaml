id: sulayman-haqqi-al-iskishahri
name:
  ar: سليمان حقي الإسكيشهري
  en: Sulayman Haqqi al-Iskishahri
died: 1315
prominence: 1
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - سليمان حقي بن محمد بن سليمان
  nisba:
    - الأسكيشهري
sources:
  - work: kahhala
    at: 4/259
    for:
      - name
      - died
  - work: hadiyya
    at: 1/408
    for:
      - name
      - died
review:
  status: model-labelled

id: hasan-ibn-tahir-al-bihari
name:
  ar: حسن بن طاهر البهاري
  en: Hasan ibn Tahir al-Bihari
died: 909
prominence: 1
fields:
  - sufi
regions:
  - south-asia
aliases:
  full:
    - حسن بن طاهر
  nisba:
    - البهاري
    - الدهلوي
sources:
  - work: kahhala
    at: 3/232
    for:
      - name
      - died
  - work: hadiyya
    at: 1/289
    for:
      - name
      - died
review:
  status: model-labelled

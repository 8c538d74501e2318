id: ahmad-ibn-thabit-al-bijai
name:
  ar: أحمد بن ثابت البجائي
  en: Ahmad ibn Thabit al-Bija'i
died: 1152
prominence: 1
fields:
  - sufi
regions:
  - maghrib
aliases:
  full:
    - أحمد بن ثابت
  nisba:
    - البجائي
    - الحسني
sources:
  - work: kahhala
    at: 1/180
    for:
      - name
      - died
  - work: hadiyya
    at: 1/173
    for:
      - name
      - died
review:
  status: model-labelled

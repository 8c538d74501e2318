id: fakhr-al-din-al-zarradi
name:
  ar: فخر الدين الزرادي
  en: Fakhr al-Din al-Zarradi
died: 748
prominence: 2
fields:
  - sufi
  - grammarian
regions:
  - south-asia
aliases:
  nisba:
    - الدهلوي
sources:
  - work: kahhala
    at: 8/55
    for:
      - name
      - died
review:
  status: model-labelled

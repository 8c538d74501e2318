id: ismail-al-falaki
name:
  ar: إسماعيل الفلكي
  en: Isma'il al-Falaki
  translit: Ismāʻīl al-Falakī
born: 1240
died: 1318
prominence: 1
fields:
  - astronomer
regions:
  - egypt
aliases:
  full:
    - إسماعيل بن مصطفى بن سليمان
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 2/296
    for:
      - name
      - born
      - died
review:
  status: model-labelled

id: taj-al-din-al-zarnuji
name:
  ar: تاج الدين الزرنوجي
  en: Taj al-Din al-Zarnuji
died: 640
prominence: 1
fields:
  - litterateur
regions:
  - central-asia
aliases:
  full:
    - نعمان بن إبراهيم بن الخليل
  laqab:
    - تاج الدين
  nisba:
    - الزرنوجي
sources:
  - work: kahhala
    at: 13/103
    for:
      - name
      - died
review:
  status: model-labelled

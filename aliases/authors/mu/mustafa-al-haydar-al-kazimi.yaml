id: mustafa-al-haydar-al-kazimi
name:
  ar: مصطفى آل حيدر الكاظمي
  en: Mustafa Al Haydar al-Kazimi
born: 1286
died: 1339
prominence: 1
tradition: twelver
regions:
  - iraq
aliases:
  full:
    - مصطفى بن إبراهيم بن حيدر
  nisba:
    - الكاظمي
sources:
  - work: kahhala
    at: 12/236
    for:
      - name
      - born
      - died
review:
  status: model-labelled

id: mustafa-ibn-fath-allah-al-hamawi
name:
  ar: مصطفى بن فتح الله الحموي
  en: Mustafa ibn Fath Allah al-Hamawi
died: 1123
prominence: 2
fields:
  - historian
  - litterateur
regions:
  - hijaz
aliases:
  full:
    - مصطفى بن فتح الله
  nisba:
    - الحموي
    - المكي
sources:
  - work: kahhala
    at: 12/267
    for:
      - name
      - died
  - work: hadiyya
    at: 2/443
    for:
      - name
      - died
review:
  status: model-labelled

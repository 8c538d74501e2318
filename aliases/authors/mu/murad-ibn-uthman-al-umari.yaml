id: murad-ibn-uthman-al-umari
name:
  ar: مراد بن عثمان العمري
  en: Murad ibn Uthman al-Umari
died: 1092
prominence: 1
school: hanafi
regions:
  - iraq
aliases:
  full:
    - مراد بن عثمان بن علي بن قاسم
  nisba:
    - العمري
    - الموصلي
sources:
  - work: kahhala
    at: 12/213
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/424
    for:
      - name
      - died
      - school
review:
  status: model-labelled

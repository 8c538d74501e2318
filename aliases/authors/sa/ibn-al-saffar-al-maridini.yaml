id: ibn-al-saffar-al-maridini
name:
  ar: ابن الصفار المارديني
  en: Ibn al-Saffar al-Maridini
  translit: Ibn al-Ṣaffār al-Māridīnī
born: 575
died: 658
prominence: 1
fields:
  - poet
regions:
  - jazira
aliases:
  full:
    - علي بن يوسف بن شيبان
  laqab:
    - جلال الدين
sources:
  - work: kahhala
    at: 7/265
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/710
    for:
      - name
      - born
      - died
review:
  status: model-labelled

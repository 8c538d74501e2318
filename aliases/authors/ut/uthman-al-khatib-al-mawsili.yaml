id: uthman-al-khatib-al-mawsili
name:
  ar: عثمان الخطيب الموصلي
  en: Uthman al-Khatib al-Mawsili
died: about 1146
prominence: 1
school: shafii
fields:
  - preacher
  - sufi
regions:
  - iraq
aliases:
  full:
    - عثمان بن يوسف
  nisba:
    - الموصلي
    - القادري
sources:
  - work: kahhala
    at: 6/272
    for:
      - name
      - school
    says:
      died: 1146
  - work: hadiyya
    at: 1/658
    for:
      - name
      - school
    says:
      died: 1146
review:
  status: model-labelled

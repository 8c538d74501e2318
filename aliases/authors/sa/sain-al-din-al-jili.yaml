id: sain-al-din-al-jili
name:
  ar: صائن الدين الجيلي
  en: Sa'in al-Din al-Jili
died: after 629
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - عبد العزيز بن عبد الكريم بن عبد الكافي
  laqab:
    - صائن الدين
  nisba:
    - الهمامي
    - الجيلي
sources:
  - work: kahhala
    at: 5/251
    for:
      - name
      - school
    says:
      died: 629
  - work: hadiyya
    at: 1/579
    for:
      - name
      - school
review:
  status: model-labelled

id: muhammad-sharif-al-kutahi
name:
  ar: محمد شريف الكوتاهي
  en: Muhammad Sharif al-Kutahi
died: 1308
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - محمد شريف بن عبد الله بن عبد الباقي
  nisba:
    - الكوتاهي
    - الرومي
sources:
  - work: kahhala
    at: 10/67
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/391
    for:
      - name
      - died
      - school
review:
  status: model-labelled

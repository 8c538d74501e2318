id: muhammad-al-budayr-al-maqdisi
name:
  ar: محمد البدير المقدسي
  en: Muhammad al-Budayr al-Maqdisi
died: 1219 or 1220
prominence: 1
fields:
  - sufi
regions:
  - palestine
aliases:
  laqab:
    - بدر الدين
  nisba:
    - المقدسي
    - الخلوتي
sources:
  - work: kahhala
    at: 9/18
    for:
      - name
    says:
      died: 1219
  - work: hadiyya
    at: 2/354
    for:
      - name
    says:
      died: 1219
review:
  status: model-labelled

id: ibrahim-al-ushshaqi
name:
  ar: إبراهيم العشاقي
  en: Ibrahim al-Ushshaqi
died: 1309
prominence: 1
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - إبراهيم بن عبد الله
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 1/53
    for:
      - name
      - died
  - work: hadiyya
    at: 1/44
    for:
      - name
      - died
review:
  status: model-labelled

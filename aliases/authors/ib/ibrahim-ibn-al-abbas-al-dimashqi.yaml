id: ibrahim-ibn-al-abbas-al-dimashqi
name:
  ar: إبراهيم بن العباس الدمشقي
  en: Ibrahim ibn al-Abbas al-Dimashqi
died: 1186
prominence: 1
school: shafii
fields:
  - reciter
regions:
  - syria
aliases:
  full:
    - إبراهيم بن العباس بن علي
  nisba:
    - الدمشقي
    - الخلوتي
sources:
  - work: kahhala
    at: 1/42
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/38
    for:
      - name
      - died
      - school
review:
  status: model-labelled

id: ibrahim-al-fayyumi
name:
  ar: إبراهيم الفيومي
  en: Ibrahim al-Fayyumi
born: 1062
died: 1137
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - إبراهيم بن موسى
  nisba:
    - الفيومي
sources:
  - work: kahhala
    at: 1/118
    for:
      - name
      - born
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

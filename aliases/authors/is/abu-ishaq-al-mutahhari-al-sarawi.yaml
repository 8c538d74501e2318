id: abu-ishaq-al-mutahhari-al-sarawi
name:
  ar: أبو إسحاق المطهري السروي
  en: Abu Ishaq al-Mutahhari al-Sarawi
born: 358
died: 458
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - iran
aliases:
  full:
    - إبراهيم بن محمد بن موسى بن هارون بن الفضل
  kunya:
    - أبو إسحاق
  nisba:
    - المطهري
    - السروي
sources:
  - work: kahhala
    at: 1/108
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled

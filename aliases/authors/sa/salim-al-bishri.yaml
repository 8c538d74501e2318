id: salim-al-bishri
name:
  ar: سليم البشري
  en: Salim al-Bishri
born: 1248
died: 1335
prominence: 2
school: maliki
fields:
  - jurist
  - traditionist
regions:
  - egypt
aliases:
  full:
    - سليم بن أبي فراج بن سليم بن أبي فراج
  nisba:
    - البشري
sources:
  - work: kahhala
    at: 4/249
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled

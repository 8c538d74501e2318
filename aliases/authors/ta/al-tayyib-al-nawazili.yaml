id: al-tayyib-al-nawazili
name:
  ar: الطيب النوازلي
  en: al-Tayyib al-Nawazili
died: 1314
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - الطيب بن أبي بكر بن الطيب بن كيران
sources:
  - work: kahhala
    at: 5/45
    for:
      - name
      - died
      - school
review:
  status: model-labelled

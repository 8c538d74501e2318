id: muhammad-abu-al-fadl-al-jizawi
name:
  ar: محمد أبو الفضل الجيزاوي
  en: Muhammad Abu al-Fadl al-Jizawi
born: 1264
died: 1346
prominence: 2
school: maliki
fields:
  - jurist
  - legal-theorist
regions:
  - egypt
aliases:
  known-as:
    - أبو الفضل الجيزاوي
  kunya:
    - أبو الفضل
  nisba:
    - الجيزاوي
    - الوراقي
sources:
  - work: kahhala
    at: 9/167
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled

id: ibrahim-al-ubaydi
name:
  ar: إبراهيم العبيدي
  en: Ibrahim al-Ubaydi
died: 1091
prominence: 1
school: maliki
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - إبراهيم بن عامر بن علي
  nisba:
    - العبيدي
    - المصري
sources:
  - work: kahhala
    at: 1/41
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/33
    for:
      - name
      - died
      - school
review:
  status: model-labelled

id: hululu
name:
  ar: حلولو
  en: Hululu
  translit: Ḥulūlū
died: 898
prominence: 2
school: maliki
fields:
  - jurist
  - legal-theorist
regions:
  - ifriqiya
aliases:
  full:
    - أحمد بن عبد الرحمن بن موسى
  kunya:
    - أبو العباس
  nisba:
    - اليزليتني
    - القروي
ids:
  tdv: hululu
sources:
  - work: hadiyya
    at: 1/136
    for:
      - name
    says:
      died: after 895
  - work: tdv
    at: hululu
    for:
      - name
      - died
review:
  status: model-labelled

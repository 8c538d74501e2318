id: zuhayr-ibn-al-hasan-al-sarakhsi
name:
  ar: زهير بن الحسن السرخسي
  en: Zuhayr ibn al-Hasan al-Sarakhsi
died: 454
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - khurasan
aliases:
  full:
    - زهير بن الحسن بن علي
  kunya:
    - أبو نصر
  nisba:
    - السرخسي
sources:
  - work: kahhala
    at: 4/186
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/375
    for:
      - name
      - died
      - school
review:
  status: model-labelled

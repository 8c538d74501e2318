id: al-hasan-ibn-al-husayn-haydara
name:
  ar: الحسن بن الحسين حيدرة
  en: al-Hasan ibn al-Husayn Haydara
born: 1170
died: 1221
prominence: 1
fields:
  - historian
regions:
  - yemen
aliases:
  full:
    - حسن بن الحسين
sources:
  - work: kahhala
    at: 3/218
    for:
      - name
      - born
      - died
review:
  status: model-labelled

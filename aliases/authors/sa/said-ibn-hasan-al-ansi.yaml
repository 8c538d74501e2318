id: said-ibn-hasan-al-ansi
name:
  ar: سعيد بن حسن العنسي
  en: Sa'id ibn Hasan al-Ansi
born: 1150
died: 1217
prominence: 1
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - سعيد بن حسن بن سعيد بن عبد الله
  nisba:
    - العنسي
sources:
  - work: kahhala
    at: 4/222
    for:
      - name
      - born
      - died
review:
  status: model-labelled

id: masud-ibn-ali-al-ansi
name:
  ar: مسعود بن علي العنسي
  en: Mas'ud ibn Ali al-Ansi
born: 548
died: 604
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - مسعود بن علي بن مسعود
  laqab:
    - كمال الدين
  nisba:
    - العنسي
    - اليماني
sources:
  - work: kahhala
    at: 12/228
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/429
    for:
      - name
      - born
      - died
review:
  status: model-labelled

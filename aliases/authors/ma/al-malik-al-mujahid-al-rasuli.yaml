id: al-malik-al-mujahid-al-rasuli
name:
  ar: الملك المجاهد الرسولي
  en: al-Malik al-Mujahid al-Rasuli
born: 706
died: 764
prominence: 2
fields:
  - statesman
regions:
  - yemen
aliases:
  full:
    - علي بن داود بن يوسف
sources:
  - work: kahhala
    at: 7/90
    for:
      - name
      - born
      - died
review:
  status: model-labelled

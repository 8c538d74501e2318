id: al-malik-al-afdal-al-rasuli
name:
  ar: الملك الأفضل الرسولي
  en: al-Malik al-Afdal al-Rasuli
  translit: al-Malik al-Afḍal al-Rasūlī
died: 778
prominence: 2
fields:
  - statesman
  - historian
regions:
  - yemen
aliases:
  full:
    - العباس بن علي بن داود
  nisba:
    - الغساني
ids:
  tdv: abbas-er-resuli
sources:
  - work: kahhala
    at: 5/61
    for:
      - name
      - died
  - work: hadiyya
    at: 1/437
    for:
      - name
      - died
  - work: tdv
    at: abbas-er-resuli
    for:
      - name
      - died
review:
  status: model-labelled

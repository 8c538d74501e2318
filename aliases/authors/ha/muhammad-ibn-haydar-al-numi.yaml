id: muhammad-ibn-haydar-al-numi
name:
  ar: محمد بن حيدر النعمي
  en: Muhammad ibn Haydar al-Nu'mi
died: 1351
prominence: 1
fields:
  - historian
regions:
  - yemen
aliases:
  full:
    - محمد بن حيدر
  nisba:
    - النعمي
    - التهامي
    - اليمني
    - الحسني
sources:
  - work: kahhala
    at: 9/276
    for:
      - name
      - died
review:
  status: model-labelled

id: muhammad-ibn-humayd-al-kafawi
name:
  ar: محمد بن حميد الكفوي
  en: Muhammad ibn Humayd al-Kafawi
died: 1174
prominence: 1
fields:
  - logician
aliases:
  full:
    - محمد بن حميد بن مصطفى
  nisba:
    - الكفوي
sources:
  - work: kahhala
    at: 9/274
    for:
      - name
      - died
  - work: fihrist
    at: person_36773135
    for:
      - name
review:
  status: model-labelled

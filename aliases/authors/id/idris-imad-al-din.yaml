id: idris-imad-al-din
name:
  ar: إدريس عماد الدين
  en: Idris Imad al-Din
died: 872
prominence: 2
tradition: ismaili
regions:
  - yemen
aliases:
  full:
    - إدريس بن الحسن
ids:
  openiti: 0872CimadDinIdris
  tdv: idris-imaduddin
sources:
  - work: kahhala
    at: 2/216
    for:
      - name
      - died
  - work: tdv
    at: idris-imaduddin
    for:
      - name
      - died
review:
  status: model-labelled

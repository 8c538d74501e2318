id: ibrahim-al-nakhai
name:
  ar: إبراهيم النخعي
  en: Ibrahim al-Nakha'i
  translit: Ibrāhīm al-Nakhaʻī
died: 96
prominence: 4
fields:
  - jurist
regions:
  - iraq
aliases:
  known-as:
    - النخعي
  full:
    - إبراهيم بن يزيد بن قيس
  kunya:
    - أبو عمران
ids:
  tdv: nehai
sources:
  - work: taqrib
    at: "270"
    for:
      - name
  - work: tdv
    at: nehai
    for:
      - died
review:
  status: model-labelled

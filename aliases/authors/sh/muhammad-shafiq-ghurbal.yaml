id: muhammad-shafiq-ghurbal
name:
  ar: محمد شفيق غربال
  en: Muhammad Shafiq Ghurbal
  translit: Muḥammad Shafīq Ghurbāl
died: 1381
prominence: 2
fields:
  - historian
regions:
  - egypt
ids:
  openiti: 1380MuhammadShafiqGhurbal
sources:
  - work: openiti
    at: 1380MuhammadShafiqGhurbal
    for:
      - name
  - work: openiti
    at: 1381MuhammadShafiqGhurbal
    for:
      - name
      - died
review:
  status: model-labelled

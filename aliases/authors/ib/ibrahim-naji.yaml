id: ibrahim-naji
name:
  ar: إبراهيم ناجي
  en: Ibrahim Naji
born: 1316
died: 1372
prominence: 2
regions:
  - egypt
ids:
  openiti: 1372IbrahimNaji
sources:
  - work: kahhala
    at: 1/120
    for:
      - name
      - born
      - died
review:
  status: model-labelled

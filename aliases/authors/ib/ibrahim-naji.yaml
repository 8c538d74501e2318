id: ibrahim-naji
name:
  ar: إبراهيم ناجي
  en: Ibrahim Naji
died: 1372
prominence: 2
regions:
  - egypt
ids:
  openiti: 1372IbrahimNaji
review:
  status: model-labelled

id: yuhanna-bilu
name:
  ar: يوحنا بلو
  en: Yuhanna Bilu
born: 1237
died: 1322
prominence: 1
tradition: christian
fields:
  - philologist
regions:
  - syria
aliases:
  nisba:
    - اليسوعي
  regional:
    - Jean-Baptiste Belot
sources:
  - work: kahhala
    at: 13/258
    for:
      - name
      - born
      - died
review:
  status: model-labelled

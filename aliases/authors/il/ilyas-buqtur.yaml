id: ilyas-buqtur
name:
  ar: إلياس بقطر
  en: Ilyas Buqtur
born: 1198
died: 1236
prominence: 2
tradition: christian
fields:
  - philologist
  - translator
regions:
  - egypt
  - europe
aliases:
  regional:
    - Ellious Bocthor
sources:
  - work: kahhala
    at: 2/312
    for:
      - name
      - born
      - died
review:
  status: model-labelled

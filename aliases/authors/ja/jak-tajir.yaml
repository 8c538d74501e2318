id: jak-tajir
name:
  ar: جاك تاجر
  en: Jak Tajir
  translit: Jāk Tājir
born: 1336
died: 1371
prominence: 1
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - جاك بن فيليب
ids:
  openiti: 1371JaquesTajir
sources:
  - work: kahhala
    at: 3/108
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1371JaquesTajir
    for:
      - name
      - died
review:
  status: model-labelled

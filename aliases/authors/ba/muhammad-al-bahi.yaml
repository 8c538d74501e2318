id: muhammad-al-bahi
name:
  ar: محمد البهي
  en: Muhammad al-Bahi
born: 1323
died: 1402
prominence: 2
regions:
  - egypt
ids:
  shamela: 1465
sources:
  - work: takmila
    at: "456"
    for:
      - name
      - born
    says:
      died: 1403
  - work: shamela
    for:
      - died
review:
  status: model-labelled

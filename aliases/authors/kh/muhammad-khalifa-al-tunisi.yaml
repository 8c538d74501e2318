id: muhammad-khalifa-al-tunisi
name:
  ar: محمد خليفة التونسي
  en: Muhammad Khalifa al-Tunisi
born: 1334
died: 1408
prominence: 1
regions:
  - egypt
ids:
  shamela: 2468
sources:
  - work: takmila
    at: "478"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

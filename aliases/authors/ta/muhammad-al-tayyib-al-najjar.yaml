id: muhammad-al-tayyib-al-najjar
name:
  ar: محمد الطيب النجار
  en: Muhammad al-Tayyib al-Najjar
born: 1335
died: 1411
prominence: 1
regions:
  - egypt
ids:
  shamela: 1138
sources:
  - work: takmila
    at: "503"
    for:
      - name
      - born
    says:
      died: 1412
  - work: shamela
    for:
      - died
review:
  status: model-labelled

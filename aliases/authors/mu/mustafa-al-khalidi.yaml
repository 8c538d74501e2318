id: mustafa-al-khalidi
name:
  ar: مصطفى الخالدي
  en: Mustafa al-Khalidi
born: 1313
died: 1398
prominence: 1
ids:
  shamela: 2599
sources:
  - work: takmila
    at: "583"
    for:
      - name
      - born
    says:
      died: 1397
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: muhammad-al-tayyib-al-fasi
name:
  ar: محمد الطيب الفاسي
  en: Muhammad al-Tayyib al-Fasi
born: 1064
died: 1113
prominence: 1
regions:
  - morocco
aliases:
  full:
    - الطيب بن محمد بن عبد القادر
ids:
  shamela: 3078
sources:
  - work: kahhala
    at: 10/111
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 5/46
    for:
      - name
      - aliases
      - born
      - died
  - work: hadiyya
    at: 1/433
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

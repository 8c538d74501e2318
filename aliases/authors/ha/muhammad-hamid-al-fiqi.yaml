id: muhammad-hamid-al-fiqi
name:
  ar: محمد حامد الفقي
  en: Muhammad Hamid al-Fiqi
born: 1309
died: 1378
prominence: 2
regions:
  - egypt
aliases:
  known-as:
    - حامد الفقي
ids:
  shamela: 1505
  tdv: fiki-muhammed-hamid
sources:
  - work: kahhala
    at: 9/172
    for:
      - name
      - born
      - died
  - work: tdv
    at: fiki-muhammed-hamid
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled

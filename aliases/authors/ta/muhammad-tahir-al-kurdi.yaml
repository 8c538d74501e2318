id: muhammad-tahir-al-kurdi
name:
  ar: محمد طاهر الكردي
  en: Muhammad Tahir al-Kurdi
died: 1400
prominence: 2
regions:
  - hijaz
aliases:
  full:
    - محمد طاهر بن عبد القادر
ids:
  shamela: 42
  tdv: kurdi-muhammed-tahir
sources:
  - work: takmila
    at: "500"
    for:
      - name
      - aliases
      - died
  - work: tdv
    at: kurdi-muhammed-tahir
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled

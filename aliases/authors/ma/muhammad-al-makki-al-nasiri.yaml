id: muhammad-al-makki-al-nasiri
name:
  ar: محمد المكي الناصري
  en: Muhammad al-Makki al-Nasiri
born: 1324
died: 1414
prominence: 2
regions:
  - morocco
ids:
  shamela: 2588
sources:
  - work: takmila
    at: "554"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

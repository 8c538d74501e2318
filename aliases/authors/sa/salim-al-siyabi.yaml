id: salim-al-siyabi
name:
  ar: سالم السيابي
  en: Salim al-Siyabi
born: 1326
died: 1414
prominence: 2
school: ibadi
tradition: ibadi
regions:
  - oman
aliases:
  full:
    - سالم بن حمود بن شامس بن خميس
ids:
  shamela: 458
  openiti: 1414SalimIbadi
sources:
  - work: takmila
    at: "201"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: subhi-al-salih
name:
  ar: صبحي الصالح
  en: Subhi al-Salih
born: 1345
died: 1407
prominence: 2
aliases:
  full:
    - صبحي بن إبراهيم
ids:
  shamela: 1263
  tdv: subhi-es-salih
sources:
  - work: takmila
    at: "241"
    for:
      - name
      - born
      - died
  - work: tdv
    at: subhi-es-salih
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled

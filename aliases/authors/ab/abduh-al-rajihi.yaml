id: abduh-al-rajihi
name:
  ar: عبده الراجحي
  en: Abduh al-Rajihi
died: 1431
prominence: 2
regions:
  - egypt
ids:
  shamela: 1993
  tdv: racihi-abduh
sources:
  - work: tdv
    at: racihi-abduh
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled

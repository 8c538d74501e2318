id: abu-al-izz-al-qalanisi
name:
  ar: أبو العز القلانسي
  en: Abu al-Izz al-Qalanisi
born: 435
died: 521
prominence: 2
regions:
  - iraq
aliases:
  full:
    - محمد بن الحسين بن بندار
  kunya:
    - أبو العز
  nisba:
    - القلانسي
    - الواسطي
ids:
  shamela: 2400
  tdv: kalanisi-muhammed-b-huseyin
sources:
  - work: kahhala
    at: 9/236
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/85
    for:
      - name
      - died
  - work: tdv
    at: kalanisi-muhammed-b-huseyin
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

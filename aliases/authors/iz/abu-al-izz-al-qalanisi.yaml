id: abu-al-izz-al-qalanisi
name:
  ar: أبو العز القلانسي
  en: Abu al-Izz al-Qalanisi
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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

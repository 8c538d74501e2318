id: salih-al-fullani
name:
  ar: صالح الفلاني
  en: Salih al-Fullani
died: 1218
prominence: 2
aliases:
  known-as:
    - الفلاني
  full:
    - صالح بن محمد بن نوح
  nisba:
    - الفلاني
    - العمري
    - المالكي
ids:
  shamela: 1753
  openiti: 1218SalihFulani
  tdv: fullani
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

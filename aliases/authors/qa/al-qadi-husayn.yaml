id: al-qadi-husayn
name:
  ar: القاضي حسين
  en: al-Qadi Husayn
died: 462
prominence: 2
aliases:
  full:
    - الحسين بن محمد بن أحمد
  kunya:
    - أبو علي
  nisba:
    - المروروذي
    - الشافعي
ids:
  shamela: 2815
  openiti: 0462QadiHusaynMarwarudhi
  wikidata: Q107087623
  tdv: merverruzi-ebu-ali
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

id: qutb-al-din-al-yunini
name:
  ar: قطب الدين اليونيني
  en: Qutb al-Din al-Yunini
died: 726
prominence: 2
aliases:
  full:
    - موسى بن محمد بن أحمد
  kunya:
    - أبو الفتح
  laqab:
    - قطب الدين
  nisba:
    - اليونيني
    - البعلبكي
ids:
  shamela: 741
  openiti: 0726Yunini
  wikidata: Q12233266
  tdv: yunini-kutbuddin
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

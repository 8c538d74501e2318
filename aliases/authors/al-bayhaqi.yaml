id: al-bayhaqi
name:
  ar: البيهقي
  en: al-Bayhaqi
died: 458
prominence: 4
aliases:
  full:
    - أحمد بن الحسين بن علي بن موسى
  kunya:
    - أبو بكر
  nisba:
    - البيهقي
    - الخسروجردي
    - الخراساني
    - الشافعي
ids:
  shamela: 74
  openiti: 0458Bayhaqi
  wikidata: Q293663
review:
  status: model-labelled

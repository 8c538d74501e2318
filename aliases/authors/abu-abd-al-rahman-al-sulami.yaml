id: abu-abd-al-rahman-al-sulami
name:
  ar: أبو عبد الرحمن السلمي
  en: Abu Abd al-Rahman al-Sulami
died: 412
prominence: 3
aliases:
  known-as:
    - السلمي
  full:
    - محمد بن الحسين بن محمد بن موسى
  kunya:
    - أبو عبد الرحمن
  nisba:
    - السلمي
    - النيسابوري
    - الأزدي
ids:
  shamela: 266
  openiti: 0412Sulami
  wikidata: Q293651
review:
  status: model-labelled

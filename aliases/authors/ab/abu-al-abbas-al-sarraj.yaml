id: abu-al-abbas-al-sarraj
name:
  ar: أبو العباس السراج
  en: Abu al-Abbas al-Sarraj
died: 313
prominence: 2
aliases:
  known-as:
    - السراج الثقفي
  full:
    - محمد بن إسحاق بن إبراهيم بن مهران
  kunya:
    - أبو العباس
  nisba:
    - السراج
    - الثقفي
    - النيسابوري
ids:
  shamela: 373
  openiti: 0313IbnIshaqSarraj
  wikidata: Q25451908
  tdv: serrac-muhammed-b-ishak
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

id: abu-al-abbas-al-sarraj
name:
  ar: أبو العباس السراج
  en: Abu al-Abbas al-Sarraj
born: 216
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
  - work: kahhala
    at: 9/38
    for:
      - name
      - born
      - died
  - work: tdv
    at: serrac-muhammed-b-ishak
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: abu-mansur-al-azhari
name:
  ar: أبو منصور الأزهري
  en: Abu Mansur al-Azhari
died: 370
prominence: 3
aliases:
  known-as:
    - الأزهري
  full:
    - محمد بن أحمد بن الأزهر
  kunya:
    - أبو منصور
  nisba:
    - الأزهري
    - الهروي
ids:
  shamela: 901
  openiti: 0370AbuMansurAzhari
  wikidata: Q6820795
review:
  status: model-labelled

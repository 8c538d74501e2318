id: abu-yala-al-mawsili
name:
  ar: أبو يعلى الموصلي
  en: Abu Ya'la al-Mawsili
died: 307
prominence: 3
aliases:
  known-as:
    - أبو يعلى
  full:
    - أحمد بن علي بن المثنى
  kunya:
    - أبو يعلى
  nisba:
    - الموصلي
    - التميمي
ids:
  shamela: 234
  openiti: 0307AbuYaclaMawsili
  wikidata: Q12178251
review:
  status: model-labelled

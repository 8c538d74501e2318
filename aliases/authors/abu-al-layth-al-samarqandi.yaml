id: abu-al-layth-al-samarqandi
name:
  ar: أبو الليث السمرقندي
  en: Abu al-Layth al-Samarqandi
died: 373
prominence: 3
aliases:
  known-as:
    - السمرقندي
    - الفقيه أبو الليث
  full:
    - نصر بن محمد بن أحمد بن إبراهيم
  kunya:
    - أبو الليث
  nisba:
    - السمرقندي
    - الحنفي
ids:
  shamela: 101
  openiti: 0373AbuLaythSamarqandi
  wikidata: Q938348
review:
  status: model-labelled

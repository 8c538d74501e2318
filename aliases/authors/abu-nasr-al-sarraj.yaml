id: abu-nasr-al-sarraj
name:
  ar: أبو نصر السراج
  en: Abu Nasr al-Sarraj
died: 378
prominence: 3
aliases:
  known-as:
    - السراج الطوسي
  full:
    - عبد الله بن علي
  kunya:
    - أبو نصر
  nisba:
    - السراج
    - الطوسي
  epithet:
    - طاووس الفقراء
review:
  status: model-labelled

id: muhammad-salih-al-munajjid
name:
  ar: محمد صالح المنجد
  en: Muhammad Salih al-Munajjid
died: living
prominence: 3
aliases:
  known-as:
    - صالح المنجد
    - محمد المنجد
  nisba:
    - المنجد
ids:
  shamela: 963
review:
  status: model-labelled

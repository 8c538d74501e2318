id: muhammad-salih-al-munajjid
name:
  ar: محمد صالح المنجد
  en: Muhammad Salih al-Munajjid
  translit: Muḥammad Ṣāliḥ al-Munajjid
born: 1380
died: living
prominence: 3
tradition: sunni
fields:
  - preacher
regions:
  - eastern-arabia
teachers:
  - ibn-baz
  - ibn-uthaymin
  - ibn-jibrin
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

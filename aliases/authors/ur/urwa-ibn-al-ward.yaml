id: urwa-ibn-al-ward
name:
  ar: عروة بن الورد
  en: Urwa ibn al-Ward
  translit: ʻUrwah ibn al-Ward
died: about 30 BH
prominence: 3
regions:
  - najd
aliases:
  nisba:
    - العبسي
review:
  status: model-labelled

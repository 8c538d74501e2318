id: muhammad-ibn-al-qasim-al-sabti
name:
  ar: محمد بن القاسم السبتي
  en: Muhammad ibn al-Qasim al-Sabti
died: after 825
prominence: 1
aliases:
  full:
    - محمد بن القاسم بن محمد بن أحمد
  nisba:
    - الأنصاري
    - السبتي
ids:
  shamela: 2420
  openiti: 0825IbnQasimSabti
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

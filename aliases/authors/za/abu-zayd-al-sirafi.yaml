id: abu-zayd-al-sirafi
name:
  ar: أبو زيد السيرافي
  en: Abu Zayd al-Sirafi
died: after 330
prominence: 2
aliases:
  ism:
    - الحسن
  kunya:
    - أبو زيد
  nisba:
    - السيرافي
ids:
  shamela: 1933
  openiti: 0330AbuZaydSirafi
  tdv: ebu-zeyd-es-sirafi
sources:
  - work: tdv
    at: ebu-zeyd-es-sirafi
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled

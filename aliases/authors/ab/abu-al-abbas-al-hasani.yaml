id: abu-al-abbas-al-hasani
name:
  ar: أبو العباس الحسني
  en: Abu al-Abbas al-Hasani
  translit: Abū al-ʻAbbās al-Ḥasanī
died: 353
prominence: 2
tradition: zaydi
fields:
  - jurist
  - historian
regions:
  - iran
aliases:
  full:
    - أحمد بن إبراهيم بن الحسن
ids:
  openiti: 0353AbuCabbasHasani
sources:
  - work: kahhala
    at: 1/136
    for:
      - name
      - died
  - work: openiti
    at: 0353AbuCabbasHasani
    for:
      - name
      - died
review:
  status: model-labelled

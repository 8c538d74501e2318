id: abu-ras-al-nasiri
name:
  ar: أبو راس الناصري
  en: Abu Ras al-Nasiri
  translit: Abū Rās al-Nāṣirī
died: 1238
prominence: 2
school: maliki
fields:
  - historian
regions:
  - maghrib
aliases:
  full:
    - محمد بن أحمد بن عبد القادر
  nisba:
    - الراشدي
    - المعسكري
ids:
  tdv: muaskeri
sources:
  - work: kahhala
    at: 9/25
    for:
      - name
      - died
  - work: tdv
    at: muaskeri
    for:
      - name
      - died
review:
  status: model-labelled

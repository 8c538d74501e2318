id: abu-al-abbas-al-qastallani
name:
  ar: أبو العباس القسطلاني
  en: Abu al-Abbas al-Qastallani
  translit: Abū al-ʻAbbās al-Qasṭallānī
died: 636
prominence: 1
school: maliki
fields:
  - sufi
aliases:
  full:
    - أحمد بن علي
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 2/17
    for:
      - name
      - died
  - work: hadiyya
    at: 1/92
    for:
      - name
      - died
review:
  status: model-labelled

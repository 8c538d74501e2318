id: abu-muhammad-al-makhladi
name:
  ar: أبو محمد المخلدي
  en: Abu Muhammad al-Makhladi
  translit: Abū Muḥammad al-Makhladī
died: 389
prominence: 1
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - الحسن بن أحمد بن محمد
ids:
  openiti: 0389Makhladi
sources:
  - work: openiti
    at: 0389Makhladi
    for:
      - name
      - died
review:
  status: model-labelled

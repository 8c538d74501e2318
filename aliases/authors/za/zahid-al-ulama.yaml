id: zahid-al-ulama
name:
  ar: زاهد العلماء
  en: Zahid al-Ulama
died: after 460
prominence: 1
tradition: christian
fields:
  - physician
regions:
  - jazira
aliases:
  full:
    - منصور بن عيسى
  kunya:
    - أبو سعيد
sources:
  - work: kahhala
    at: 13/18
    for:
      - name
  - work: hadiyya
    at: 2/473
    for:
      - name
      - died
review:
  status: model-labelled

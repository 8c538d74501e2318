id: ibn-falah-al-yamani
name:
  ar: ابن فلاح اليمني
  en: Ibn Falah al-Yamani
died: 680
prominence: 2
fields:
  - grammarian
aliases:
  full:
    - منصور بن فلاح بن محمد
  kunya:
    - أبو الخير
  laqab:
    - تقي الدين
  nisba:
    - اليمني
sources:
  - work: kahhala
    at: 13/19
    for:
      - name
      - died
  - work: hadiyya
    at: 2/474
    for:
      - name
      - died
review:
  status: model-labelled

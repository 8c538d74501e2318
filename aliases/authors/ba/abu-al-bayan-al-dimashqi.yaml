id: abu-al-bayan-al-dimashqi
name:
  ar: أبو البيان الدمشقي
  en: Abu al-Bayan al-Dimashqi
died: 551
prominence: 1
school: shafii
fields:
  - sufi
regions:
  - syria
aliases:
  known-as:
    - ابن الحوراني
  full:
    - نبأ بن محمد بن محفوظ
  kunya:
    - أبو البيان
  nisba:
    - القرشي
    - الدمشقي
sources:
  - work: kahhala
    at: 13/75
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/489
    for:
      - name
      - died
review:
  status: model-labelled

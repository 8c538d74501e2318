id: abd-al-aziz-ibn-abd-al-qadir-al-rabai
name:
  ar: عبد العزيز بن عبد القادر الربعي
  en: Abd al-Aziz ibn Abd al-Qadir al-Raba'i
born: 662
died: 748
prominence: 1
fields:
  - sufi
regions:
  - iraq
aliases:
  full:
    - عبد العزيز بن عبد القادر بن أحمد بن محمود
  nisba:
    - الربعي
    - البغدادي
    - الدمشقي
sources:
  - work: kahhala
    at: 5/250
    for:
      - name
      - born
      - died
review:
  status: model-labelled

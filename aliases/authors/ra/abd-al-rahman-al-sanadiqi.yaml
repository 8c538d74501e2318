id: abd-al-rahman-al-sanadiqi
name:
  ar: عبد الرحمن الصناديقي
  en: Abd al-Rahman al-Sanadiqi
died: 1164
prominence: 1
school: shafii
fields:
  - grammarian
regions:
  - syria
aliases:
  full:
    - عبد الرحمن بن أحمد
  nisba:
    - الصناديقي
    - الدمشقي
sources:
  - work: kahhala
    at: 5/118
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/553
    for:
      - name
      - died
      - school
review:
  status: model-labelled

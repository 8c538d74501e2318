id: abd-al-wahid-al-rashidi
name:
  ar: عبد الواحد الرشيدي
  en: Abd al-Wahid al-Rashidi
died: 1023
prominence: 1
school: shafii
fields:
  - historian
  - litterateur
regions:
  - egypt
aliases:
  full:
    - عبد الواحد بن عبد الله
  nisba:
    - الرشيدي
    - البرجي
    - المصري
sources:
  - work: kahhala
    at: 6/209
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/636
    for:
      - name
      - died
      - school
review:
  status: model-labelled

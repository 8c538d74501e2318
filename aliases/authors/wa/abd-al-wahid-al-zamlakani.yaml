id: abd-al-wahid-al-zamlakani
name:
  ar: عبد الواحد الزملكاني
  en: Abd al-Wahid al-Zamlakani
died: 651
prominence: 2
school: shafii
fields:
  - rhetorician
regions:
  - syria
aliases:
  known-as:
    - ابن خطيب زملكا
  full:
    - عبد الواحد بن عبد الكريم بن خلف
  kunya:
    - أبو المكارم
  laqab:
    - كمال الدين
  nisba:
    - الأنصاري
    - الزملكاني
    - السماكي
sources:
  - work: kahhala
    at: 6/209
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/635
    for:
      - name
      - died
      - school
review:
  status: model-labelled

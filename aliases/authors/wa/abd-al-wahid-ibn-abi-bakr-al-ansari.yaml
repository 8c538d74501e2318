id: abd-al-wahid-ibn-abi-bakr-al-ansari
name:
  ar: عبد الواحد بن أبي بكر الأنصاري
  en: Abd al-Wahid ibn Abi Bakr al-Ansari
died: 1089
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - arabia
aliases:
  full:
    - عبد الواحد بن أبي بكر
  nisba:
    - الأنصاري
    - اليمني
sources:
  - work: kahhala
    at: 6/207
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

id: ashraf-zada-abd-al-qadir
name:
  ar: أشرف زاده عبد القادر
  en: Ashraf Zada Abd al-Qadir
died: 1202
prominence: 1
school: hanafi
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  full:
    - عبد القادر بن أحمد
  nisba:
    - البرسوي
sources:
  - work: kahhala
    at: 5/281
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/604
    for:
      - name
      - died
      - school
review:
  status: model-labelled

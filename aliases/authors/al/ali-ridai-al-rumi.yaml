id: ali-ridai-al-rumi
name:
  ar: علي رضائي الرومي
  en: Ali Rida'i al-Rumi
died: 1039
prominence: 1
school: hanafi
fields:
  - jurist
  - poet
regions:
  - anatolia
aliases:
  full:
    - علي بن محمد
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 7/198
    for:
      - name
      - died
  - work: hadiyya
    at: 1/755
    for:
      - name
      - died
      - school
review:
  status: model-labelled

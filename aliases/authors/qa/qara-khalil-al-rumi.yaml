id: qara-khalil-al-rumi
name:
  ar: قره خليل الرومي
  en: Qara Khalil al-Rumi
died: 1123
prominence: 2
school: hanafi
fields:
  - logician
regions:
  - anatolia
aliases:
  full:
    - خليل بن حسن بن محمد
  nisba:
    - الرومي
  regional:
    - Kara Halil Efendi
sources:
  - work: kahhala
    at: 4/117
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/354
    for:
      - name
      - died
      - school
review:
  status: model-labelled

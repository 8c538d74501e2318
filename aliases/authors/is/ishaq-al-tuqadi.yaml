id: ishaq-al-tuqadi
name:
  ar: إسحاق التوقادي
  en: Ishaq al-Tuqadi
died: 1100
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - إسحاق بن حسن
  nisba:
    - الزنجاني
    - التوقادي
    - الرومي
sources:
  - work: kahhala
    at: 2/232
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/201
    for:
      - name
      - school
review:
  status: model-labelled

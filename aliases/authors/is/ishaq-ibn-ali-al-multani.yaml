id: ishaq-ibn-ali-al-multani
name:
  ar: إسحاق بن علي الملتاني
  en: Ishaq ibn Ali al-Multani
died: about 736
prominence: 1
school: hanafi
fields:
  - sufi
  - jurist
regions:
  - south-asia
aliases:
  full:
    - إسحاق بن علي
  kunya:
    - أبو بكر
  nisba:
    - البكري
    - الملتاني
sources:
  - work: kahhala
    at: 2/235
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/200
    for:
      - name
      - died
      - school
review:
  status: model-labelled

id: imran-ibn-musa-al-sakhtiyani
name:
  ar: عمران بن موسى السختياني
  en: Imran ibn Musa al-Sakhtiyani
died: 305
prominence: 1
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - عمران بن موسى
  kunya:
    - أبو إسحاق
  nisba:
    - السختياني
    - الجرجاني
sources:
  - work: kahhala
    at: 8/7
    for:
      - name
      - died
  - work: hadiyya
    at: 1/779
    for:
      - name
      - died
review:
  status: model-labelled

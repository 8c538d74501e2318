id: hilal-ibn-al-ala-al-raqqi
name:
  ar: هلال بن العلاء الرقي
  en: Hilal ibn al-Ala al-Raqqi
  translit: Hilāl ibn al-ʻAlāʼ al-Raqqī
died: about 281
prominence: 1
fields:
  - traditionist
regions:
  - jazira
aliases:
  full:
    - هلال بن العلاء بن هلال
  kunya:
    - أبو عمر
  nisba:
    - الباهلي
ids:
  openiti: 0281AbuCamrHilalRaqqi
sources:
  - work: openiti
    at: 0281AbuCamrHilalRaqqi
    for:
      - name
review:
  status: model-labelled

id: muhammad-ibn-yusuf-al-firabri
name:
  ar: محمد بن يوسف الفربري
  en: Muhammad ibn Yusuf al-Firabri
died: 320
prominence: 2
fields:
  - traditionist
regions:
  - central-asia
aliases:
  known-as:
    - الفربري
  full:
    - محمد بن يوسف بن مطر
  kunya:
    - أبو عبد الله
ids:
  tdv: firebri
sources:
  - work: tdv
    at: firebri
    for:
      - name
      - died
review:
  status: model-labelled

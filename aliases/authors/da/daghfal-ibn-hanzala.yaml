id: daghfal-ibn-hanzala
name:
  ar: دغفل بن حنظلة
  en: Daghfal ibn Hanzala
  translit: Daghfal ibn Ḥanẓalah
died: 65
prominence: 2
fields:
  - genealogist
regions:
  - iraq
aliases:
  full:
    - دغفل بن حنظلة بن زيد
  nisba:
    - السدوسي
    - الشيباني
ids:
  tdv: dagfel-b-hanzale
sources:
  - work: tdv
    at: dagfel-b-hanzale
    for:
      - name
      - died
review:
  status: model-labelled

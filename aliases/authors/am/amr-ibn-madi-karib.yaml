id: amr-ibn-madi-karib
name:
  ar: عمرو بن معدي كرب
  en: Amr ibn Ma'di Karib
  translit: ʻAmr ibn Maʻdī Karib
died: 21
prominence: 2
fields:
  - poet
regions:
  - yemen
aliases:
  kunya:
    - أبو ثور
  nisba:
    - الزبيدي
ids:
  openiti: 0021CamrZubaydi
sources:
  - work: openiti
    at: 0021CamrZubaydi
    for:
      - name
      - died
review:
  status: model-labelled

id: abu-jafar-al-hunayni
name:
  ar: أبو جعفر الحنيني
  en: Abu Ja'far al-Hunayni
  translit: Abū Jaʻfar al-Ḥunaynī
died: 277
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - محمد بن الحسين بن موسى
  nisba:
    - الكوفي
ids:
  openiti: 0277MuhammadHunayni
sources:
  - work: kahhala
    at: 9/261
    for:
      - name
      - died
  - work: openiti
    at: 0277MuhammadHunayni
    for:
      - name
      - died
review:
  status: model-labelled

id: abu-hasin-al-wadii
name:
  ar: أبو حصين الوادعي
  en: Abu Hasin al-Wadi'i
  translit: Abū Ḥaṣīn al-Wādiʻī
died: 296
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - محمد بن الحسين بن حبيب
  nisba:
    - الكوفي
sources:
  - work: kahhala
    at: 9/237
    for:
      - name
      - died
  - work: hadiyya
    at: 2/22
    for:
      - name
      - died
review:
  status: model-labelled

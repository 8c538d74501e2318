id: muhammad-said-al-aryan
name:
  ar: محمد سعيد العريان
  en: Muhammad Sa'id al-Aryan
  translit: Muḥammad Saʻīd al-ʻAryān
died: 1384
prominence: 1
fields:
  - litterateur
regions:
  - egypt
ids:
  openiti: 1383MuhammadSacidCaryan
sources:
  - work: openiti
    at: 1383MuhammadSacidCaryan
    for:
      - name
review:
  status: model-labelled

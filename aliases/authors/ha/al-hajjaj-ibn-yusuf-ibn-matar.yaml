id: al-hajjaj-ibn-yusuf-ibn-matar
name:
  ar: الحجاج بن يوسف بن مطر
  en: al-Hajjaj ibn Yusuf ibn Matar
  translit: al-Ḥajjāj ibn Yūsuf ibn Maṭar
died: 3rd century
prominence: 2
fields:
  - translator
  - mathematician
regions:
  - iraq
aliases:
  full:
    - الحجاج بن يوسف بن مطر
sources:
  - work: openiti
    at: 0218HajjajIbnYusufIbnMatar
    for:
      - name
review:
  status: model-labelled

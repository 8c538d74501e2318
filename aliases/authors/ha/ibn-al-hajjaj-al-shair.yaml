id: ibn-al-hajjaj-al-shair
name:
  ar: ابن الحجاج الشاعر
  en: Ibn al-Hajjaj al-Sha'ir
  translit: Ibn al-Ḥajjāj al-Shāʻir
died: 391
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  known-as:
    - ابن الحجاج
  full:
    - الحسين بن أحمد بن محمد بن جعفر
  kunya:
    - أبو عبد الله
  nisba:
    - النيلي
    - البغدادي
ids:
  tdv: ibnul-haccac
sources:
  - work: kahhala
    at: 3/312
    for:
      - name
      - died
  - work: hadiyya
    at: 1/307
    for:
      - name
      - died
  - work: tdv
    at: ibnul-haccac
    for:
      - name
      - died
  - work: fihrist
    at: person_23599021
    for:
      - name
review:
  status: model-labelled

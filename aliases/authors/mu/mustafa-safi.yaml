id: mustafa-safi
name:
  ar: مصطفى صافي
  en: Mustafa Safi
  translit: Muṣṭafá Ṣāfī
died: 1025
prominence: 2
fields:
  - historian
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن إبراهيم
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 12/237
    for:
      - name
    says:
      died: alive in 1025
  - work: hadiyya
    at: 2/439
    for:
      - name
      - died
review:
  status: model-labelled

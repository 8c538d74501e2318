id: mustafa-al-muhibbi
name:
  ar: مصطفى المحبي
  en: Mustafa al-Muhibbi
  translit: Muṣṭafá al-Muḥibbī
died: 1061
prominence: 1
school: hanafi
regions:
  - syria
aliases:
  full:
    - مصطفى بن أحمد بن منصور
  kunya:
    - أبو الجود
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 12/241
    for:
      - name
      - died
  - work: hadiyya
    at: 2/441
    for:
      - name
      - died
review:
  status: model-labelled

id: al-husayn-ibn-muhammad-al-damaghani
name:
  ar: الحسين بن محمد الدامغاني
  en: al-Husayn ibn Muhammad al-Damaghani
  translit: al-Ḥusayn ibn Muḥammad al-Dāmaghānī
died: 478
prominence: 2
fields:
  - exegete
aliases:
  full:
    - الحسين بن محمد
  kunya:
    - أبو عبد الله
ids:
  openiti: 0478IbnMuhammadDamghani
sources:
  - work: kahhala
    at: 4/44
    for:
      - name
      - died
  - work: hadiyya
    at: 1/310
    for:
      - name
      - died
  - work: openiti
    at: 0478IbnMuhammadDamghani
    for:
      - name
      - died
  - work: fihrist
    at: person_25033822
    for:
      - name
review:
  status: model-labelled

id: ibrahim-ibn-muhammad-al-thaqafi
name:
  ar: إبراهيم بن محمد الثقفي
  en: Ibrahim ibn Muhammad al-Thaqafi
  translit: Ibrāhīm ibn Muḥammad al-Thaqafī
died: 283
prominence: 2
fields:
  - historian
regions:
  - iraq
  - iran
aliases:
  full:
    - إبراهيم بن محمد بن سعيد بن هلال
  kunya:
    - أبو إسحاق
  nisba:
    - الكوفي
ids:
  openiti: 0283AbuIshaqThaqafi
sources:
  - work: kahhala
    at: 1/95
    for:
      - name
      - died
  - work: kahhala
    at: 1/109
    for:
      - name
    says:
      died: about 280
  - work: hadiyya
    at: 1/3
    for:
      - name
      - died
  - work: openiti
    at: 0283AbuIshaqThaqafi
    for:
      - name
      - died
review:
  status: model-labelled

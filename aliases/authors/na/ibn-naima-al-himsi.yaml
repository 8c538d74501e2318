id: ibn-naima-al-himsi
name:
  ar: ابن ناعمة الحمصي
  en: Ibn Na'ima al-Himsi
  translit: Ibn Nāʻimah al-Ḥimṣī
died: 3rd century
prominence: 2
tradition: christian
fields:
  - translator
aliases:
  full:
    - عبد المسيح بن عبد الله
ids:
  openiti: 0250CabdMasihNacimi
sources:
  - work: openiti
    at: 0250CabdMasihNacimi
    for:
      - name
review:
  status: model-labelled

id: harun-ibn-hatim-al-tamimi
name:
  ar: هارون بن حاتم التميمي
  en: Harun ibn Hatim al-Tamimi
  translit: Hārūn ibn Ḥātim al-Tamīmī
died: 249
prominence: 1
fields:
  - historian
  - reciter
regions:
  - iraq
aliases:
  full:
    - هارون بن حاتم
  kunya:
    - أبو بشر
  nisba:
    - البزاز
    - الكوفي
ids:
  openiti: 0249AbuBishrTamimi
sources:
  - work: kahhala
    at: 13/128
    for:
      - name
      - died
  - work: openiti
    at: 0249AbuBishrTamimi
    for:
      - name
      - died
review:
  status: model-labelled

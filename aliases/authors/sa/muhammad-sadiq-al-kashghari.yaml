id: muhammad-sadiq-al-kashghari
name:
  ar: محمد صادق الكاشغري
  en: Muhammad Sadiq al-Kashghari
  translit: Muḥammad Ṣādiq al-Kāshgharī
died: after 1194
prominence: 2
fields:
  - historian
regions:
  - central-asia
sources:
  - work: fihrist
    at: person_317159397642619302515
    for:
      - name
review:
  status: model-labelled

id: muhammad-sadiq-nami-al-isfahani
name:
  ar: محمد صادق نامي الأصفهاني
  en: Muhammad Sadiq Nami al-Isfahani
  translit: Muḥammad Ṣādiq Nāmī al-Iṣfahānī
died: about 1202
prominence: 2
fields:
  - poet
  - historian
regions:
  - iran
sources:
  - work: fihrist
    at: person_310621968
    for:
      - name
review:
  status: model-labelled

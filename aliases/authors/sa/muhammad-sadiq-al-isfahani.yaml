id: muhammad-sadiq-al-isfahani
name:
  ar: محمد صادق الأصفهاني
  en: Muhammad Sadiq al-Isfahani
  translit: Muḥammad Ṣādiq al-Iṣfahānī
died: 1061
prominence: 2
fields:
  - historian
regions:
  - south-asia
aliases:
  full:
    - محمد صادق بن محمد صالح
sources:
  - work: fihrist
    at: person_54989136
    for:
      - name
review:
  status: model-labelled

id: muhammad-yusuf-valah-al-isfahani
name:
  ar: محمد يوسف واله الأصفهاني
  en: Muhammad Yusuf Valah al-Isfahani
  translit: Muḥammad Yūsuf Vālah al-Iṣfahānī
died: 11th century
prominence: 2
fields:
  - historian
regions:
  - iran
sources:
  - work: fihrist
    at: person_237544465
    for:
      - name
review:
  status: model-labelled

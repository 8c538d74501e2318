id: muhammad-kazim-valah-al-isfahani
name:
  ar: محمد كاظم واله الأصفهاني
  en: Muhammad Kazim Valah al-Isfahani
  translit: Muḥammad Kāẓim Vālah al-Iṣfahānī
died: 1229
prominence: 1
fields:
  - poet
regions:
  - iran
sources:
  - work: fihrist
    at: person_314807963
    for:
      - name
review:
  status: model-labelled

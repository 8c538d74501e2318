- id: mujam-al-safar
  name:
    ar: معجم السفر
    en: Mu'jam al-Safar
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5805
  review:
    status: model-labelled

- id: al-tuyuriyyat
  name:
    ar: الطيوريات
    en: al-Tuyuriyyat
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 9634
  review:
    status: model-labelled

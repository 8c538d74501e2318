- id: al-muhadhdhab-li-ibn-al-barraj
  name:
    ar: المهذب لابن البراج
    en: al-Muhadhdhab li-Ibn al-Barraj
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: jawahir-al-fiqh
  name:
    ar: جواهر الفقه
    en: Jawahir al-Fiqh
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled

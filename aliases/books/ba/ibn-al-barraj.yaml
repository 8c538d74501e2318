- id: al-muhadhdhab-li-ibn-al-barraj
  name:
    ar: المهذب
    en: al-Muhadhdhab
  genres:
    - jafari-fiqh
  prominence: 2
  aliases:
    popular-name:
      - المهذب لابن البراج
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

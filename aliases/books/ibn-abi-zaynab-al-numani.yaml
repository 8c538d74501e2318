- id: al-ghayba-li-al-numani
  name:
    ar: الغيبة للنعماني
    en: al-Ghayba li-l-Nu'mani
  genres:
    - creed
    - hadith-collections
  prominence: 2
  primary_hadith: true
  review:
    status: model-labelled

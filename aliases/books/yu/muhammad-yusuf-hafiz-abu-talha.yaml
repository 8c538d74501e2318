- id: al-hafiz-al-iraqi-wa-kitabuhu-takmilat-sharh-al-tirmidhi
  name:
    ar: الحافظ العراقي وكتابه تكملة شرح الترمذي
    en: al-Hafiz al-Iraqi wa-Kitabuhu Takmilat Sharh al-Tirmidhi
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 686
  review:
    status: model-labelled

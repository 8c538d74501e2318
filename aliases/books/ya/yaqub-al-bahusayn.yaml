- id: al-takhrij-inda-al-fuqaha-wa-al-usuliyyin
  name:
    ar: التخريج عند الفقهاء والأصوليين
    en: al-Takhrij inda al-Fuqaha wa-l-Usuliyyin
  genres:
    - legal-maxims
  prominence: 2
  editions:
    - shamela: 14321
      publisher: مكتبة الرشد
      place: الرياض
      year: 1414
  review:
    status: model-labelled

- id: al-furuq-al-fiqhiyya-yaqub-al-bahusayn
  name:
    ar: الفروق الفقهية
    en: al-Furuq al-Fiqhiyya
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 16876
      publisher: مكتبة الرشد
      place: الرياض
      year: 1419/1998
  review:
    status: model-labelled

- id: diya-al-tawil
  name:
    ar: ضياء التأويل في معاني التنزيل
    en: Diya al-Ta'wil
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - ضياء التأويل
  review:
    status: model-labelled

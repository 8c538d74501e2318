- id: tafsir-al-khazin
  name:
    ar: لباب التأويل في معاني التنزيل
    en: Lubab al-Ta'wil
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - لباب التأويل
    popular-name:
      - تفسير الخازن
  editions:
    - shamela: 23628
  relations:
    selection-from:
      - tafsir-al-baghawi
  review:
    status: model-labelled

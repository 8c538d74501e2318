- id: tuhfat-al-sail-fi-bayan-ma-fi-umdat-al-ahkam-min-al-masail
  name:
    ar: تحفة السائل في بيان ما في عمدة الأحكام من المسائل
    en: Tuhfat al-Sa'il fi Bayan ma fi Umdat al-Ahkam min al-Masa'il
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 30178
  relations:
    commentary-on:
      - umdat-al-ahkam
  review:
    status: model-labelled

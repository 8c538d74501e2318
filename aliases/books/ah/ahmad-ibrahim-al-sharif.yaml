- id: makka-wa-al-madina-fi-al-jahiliyya-wa-ahd-al-rasul
  name:
    ar: مكة والمدينة في الجاهلية وعهد الرسول
    en: Makka wa-l-Madina fi al-Jahiliyya wa-Ahd al-Rasul
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 4371
      publisher: دار الفكر العربي
  review:
    status: model-labelled

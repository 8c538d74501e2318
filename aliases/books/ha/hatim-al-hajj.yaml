- id: athar-tatawwur-al-maarif-al-tibbiyya
  name:
    ar: أثر تطور المعارف الطبية على تغير الفتوى والقضاء
    en: Athar Tatawwur al-Ma'arif al-Tibbiyya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 685
      publisher: دار بلال بن رباح
      place: القاهرة
      year: 1440/2019
  review:
    status: model-labelled

- id: namadhij-min-taqniyat-al-malumat
  name:
    ar: نماذج من تقنية المعلومات وأنظمتها الحديثة من منظور مقاصد القرآن الكريم عند ابن عاشور
    en: Namadhij min Taqniyat al-Ma'lumat
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1335
  review:
    status: model-labelled

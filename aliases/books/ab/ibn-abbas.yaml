- id: masail-nafi-ibn-al-azraq
  name:
    ar: مسائل نافع بن الأزرق
    en: Masa'il Nafi ibn al-Azraq
  genres:
    - quranic-sciences
    - philology
  prominence: 2
  aliases:
    popular-name:
      - غريب القرآن في شعر العرب
  editions:
    - shamela: 23622
  ids:
    openiti: 0068CabdAllahIbnCabbas.GharibQuran
  review:
    status: model-labelled

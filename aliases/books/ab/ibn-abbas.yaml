- id: masail-nafi-ibn-al-azraq
  name:
    ar: مسائل نافع بن الأزرق
    en: Masa'il Nafi ibn al-Azraq
  attribution: disputed
  attribution_note: The answers are ascribed to Ibn Abbas, and were collected long after him.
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
  sources:
    - work: shamela
      at: "23622"
      for:
        - author
  review:
    status: model-labelled

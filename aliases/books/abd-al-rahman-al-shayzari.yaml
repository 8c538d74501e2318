- id: nihayat-al-rutba-al-shayzari
  name:
    ar: نهاية الرتبة في طلب الحسبة
    en: Nihayat al-Rutba fi Talab al-Hisba
  genres:
    - governance
  prominence: 2
  aliases:
    short-title:
      - نهاية الرتبة
    english-title:
      - The Book of the Islamic Market Inspector
  editions:
    - shamela: 21584
  review:
    status: model-labelled

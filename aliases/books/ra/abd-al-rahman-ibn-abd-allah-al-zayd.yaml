- id: al-tawjih-al-islami-li-al-numuww-al-insani
  name:
    ar: التوجيه الإسلامي للنمو الإنساني عند طلاب التعليم العالي
    en: al-Tawjih al-Islami li-l-Numuww al-Insani
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10319
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: minhat-al-allam
  name:
    ar: منحة العلام في شرح بلوغ المرام
    en: Minhat al-Allam
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - منحة العلام
  editions:
    - shamela: 690
      publisher: دار ابن الجوزي
      year: 1427-1435
      volumes: 11
  relations:
    commentary-on:
      - bulugh-al-maram
  review:
    status: model-labelled

- id: tajil-al-nada-bi-sharh-qatr-al-nada
  name:
    ar: تعجيل الندى بشرح قطر الندى
    en: Ta'jil al-Nada bi-Sharh Qatr al-Nada
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - تعجيل الندى
  editions:
    - shamela: 2135
  relations:
    commentary-on:
      - qatr-al-nada
  review:
    status: model-labelled

- id: husul-al-mamul-bi-sharh-thalathat-al-usul
  name:
    ar: حصول المأمول بشرح ثلاثة الأصول
    en: Husul al-Ma'mul bi-Sharh Thalathat al-Usul
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 11158
      publisher: مكتبة الرشد
  relations:
    commentary-on:
      - thalathat-al-usul
  review:
    status: model-labelled

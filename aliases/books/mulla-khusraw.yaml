- id: durar-al-hukkam-mulla-khusraw
  name:
    ar: درر الحكام شرح غرر الأحكام
    en: Durar al-Hukkam Sharh Ghurar al-Ahkam
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - درر الحكام
    popular-name:
      - الدرر والغرر
  editions:
    - shamela: 11446
  review:
    status: model-labelled

- id: mirat-al-usul
  name:
    ar: مرآة الأصول في شرح مرقاة الوصول
    en: Mir'at al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - مرآة الأصول
  review:
    status: model-labelled

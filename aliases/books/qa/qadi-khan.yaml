- id: fatawa-qadi-khan
  name:
    ar: فتاوى قاضي خان
    en: Fatawa Qadi Khan
    translit: Fatāwá Qāḍī Khān
  genres:
    - hanafi-fiqh
    - fatwas
  prominence: 3
  aliases:
    popular-name:
      - الفتاوى الخانية
      - الخانية
      - فتاوى قاضيخان
  ids:
    openiti: 0592QadiKhanFarghani.Fatawa
  review:
    status: model-labelled

- id: sharh-al-ziyadat-qadi-khan
  name:
    ar: شرح الزيادات
    en: Sharh al-Ziyadat
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 941
  relations:
    commentary-on:
      - al-ziyadat-al-shaybani
  review:
    status: model-labelled

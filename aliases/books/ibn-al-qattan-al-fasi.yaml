- id: bayan-al-wahm-wa-al-iham
  name:
    ar: بيان الوهم والإيهام في كتاب الأحكام
    en: Bayan al-Wahm wa al-Iham
  genres:
    - hadith-defects
  prominence: 3
  aliases:
    short-title:
      - بيان الوهم والإيهام
  editions:
    - shamela: 5923
  relations:
    study-of:
      - al-ahkam-al-wusta
  review:
    status: model-labelled

- id: al-iqna-fi-masail-al-ijma
  name:
    ar: الإقناع في مسائل الإجماع
    en: al-Iqna fi Masa'il al-Ijma
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 13624
  review:
    status: model-labelled

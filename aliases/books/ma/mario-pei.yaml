- id: usus-ilm-al-lugha
  name:
    ar: أسس علم اللغة
    en: Usus Ilm al-Lugha
  language: en
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 11422
      editor: أحمد مختار عمر
      publisher: عالم الكتب
      year: 1419/1998
  review:
    status: model-labelled

- id: ilam-al-nas
  name:
    ar: إعلام الناس بما وقع للبرامكة مع بني العباس
    en: I'lam al-Nas
  genres:
    - history
  prominence: 2
  aliases:
    popular-name:
      - نوادر الخلفاء
  editions:
    - shamela: 408
      editor: محمد أحمد عبد العزيز سالم
      publisher: دار الكتب العلمية
  review:
    status: model-labelled

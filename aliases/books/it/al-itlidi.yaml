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
      place: بيروت
      year: 1425/2004
  sources:
    - work: kahhala
      at: 9/302
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tansir-tarifuhu-ahdafuhu-wasailuhu
  name:
    ar: التنصير تعريفه أهدافه وسائله حسرات المنصرين
    en: al-Tansir Ta'rifuhu Ahdafuhu Wasa'iluhu
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 30739
      publisher: دار الكتاب والسنة
      year: 1420/1999
      volumes: 1
  review:
    status: model-labelled

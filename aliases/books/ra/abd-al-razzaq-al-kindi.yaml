- id: al-mufattirat-al-tibbiyya-al-muasira
  name:
    ar: المفطرات الطبية المعاصرة دراسة فقهية طبية مقارنة
    en: al-Mufattirat al-Tibbiyya al-Mu'asira
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17832
      publisher: دار الحقيقة الكونية
      year: 1435/2014
  review:
    status: model-labelled

- id: al-zallaqa-maraka-min-maarik-al-islam-al-hasima
  name:
    ar: الزلاقة معركة من معارك الإسلام الحاسمة في الأندلس
    en: al-Zallaqa Ma'raka min Ma'arik al-Islam al-Hasima
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 10394
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: intishar-al-islam-al-futuhat-al-islamiyya-zaman-al-rashidin
  name:
    ar: انتشار الإسلام الفتوحات الإسلامية زمن الراشدين
    en: Intishar al-Islam al-Futuhat al-Islamiyya Zaman al-Rashidin
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 9013
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1409
  review:
    status: model-labelled

- id: tarsus-safha-min-jihad-al-muslimin
  name:
    ar: طرسوس صفحة من جهاد المسلمين في الثغور
    en: Tarsus Safha min Jihad al-Muslimin
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 12277
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1408/1988
  review:
    status: model-labelled

- id: al-istishraq-wa-juhuduhu-wa-ahdafuhu
  name:
    ar: الاستشراق وجهوده وأهدافه في محاربة الإسلام والتشويش على دعوته
    en: al-Istishraq wa-Juhuduhu wa-Ahdafuhu
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 8727
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1397/1977
  review:
    status: model-labelled

- id: al-madkhal-ila-dirasat-al-madhahib
  name:
    ar: المدخل إلى دراسة المذاهب الفقهية
    en: al-Madkhal ila Dirasat al-Madhahib al-Fiqhiyya
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 2771
  review:
    status: model-labelled

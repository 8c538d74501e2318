- id: mustalahat-al-madhahib-al-fiqhiyya
  name:
    ar: مصطلحات المذاهب الفقهية وأسرار الفقه المرموز
    en: Mustalahat al-Madhahib al-Fiqhiyya
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 13225
      publisher: دار ابن حزم
      year: 1422/2002
  review:
    status: model-labelled

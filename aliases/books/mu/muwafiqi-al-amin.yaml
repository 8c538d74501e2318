- id: al-ikhtiyarat-al-fiqhiyya-li-al-shaykh-ubayd-allah-al-mubarakfuri
  name:
    ar: الاختيارات الفقهية للشيخ عبيد الله المباركفوري كتاب الصيام والاعتكاف
    en: al-Ikhtiyarat al-Fiqhiyya li-l-Shaykh Ubayd Allah al-Mubarakfuri
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 133371
  review:
    status: model-labelled

- id: ikhtiyarat-al-qadi-abi-yala-al-hanbali-al-fiqhiyya
  name:
    ar: اختيارات القاضي أبي يعلى الحنبلي الفقهية من أول كتاب الطهارة إلى آخر باب التيمم
    en: Ikhtiyarat al-Qadi Abi Ya'la al-Hanbali al-Fiqhiyya
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 208
  review:
    status: model-labelled

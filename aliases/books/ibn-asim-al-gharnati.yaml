- id: tuhfat-al-hukkam
  name:
    ar: تحفة الحكام في نكت العقود والأحكام
    en: Tuhfat al-Hukkam
  genres:
    - maliki-fiqh
    - governance
  prominence: 3
  aliases:
    short-title:
      - تحفة الحكام
    popular-name:
      - العاصمية
      - تحفة ابن عاصم
  editions:
    - shamela: 6532
  review:
    status: model-labelled

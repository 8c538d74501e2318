- id: tuhfat-al-hukkam
  name:
    ar: تحفة الحكام في نكت العقود والأحكام
    en: Tuhfat al-Hukkam
    translit: Tuḥfat al-ḥukkām fī nukat al-ʻuqūd wa-al-aḥkām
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
  translations:
    - language: fr
      title: "Traité de droit musulman: la Tohfat d'Ebn Acem"
  editions:
    - shamela: 6532
      editor: محمد عبد السلام محمد
      publisher: دار الآفاق العربية
  ids:
    openiti: 0829IbnCasimGharnati.TuhfatHukkam
  review:
    status: model-labelled

- id: hadaiq-al-azahir
  name:
    ar: حدائق الأزاهر
    en: Hada'iq al-Azahir
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 5406
  ids:
    openiti: 0829IbnCasimGharnati.HadaiqAzahir
  review:
    status: model-labelled

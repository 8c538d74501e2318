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
      place: القاهرة
      year: 1432/2011
      volumes: 1
  ids:
    openiti: 0829IbnCasimGharnati.TuhfatHukkam
  sources:
    - work: hadiyya
      at: 2/185
      for:
        - name
        - author
    - work: zirikli
      at: ابن عاصم الغرناطي
      for:
        - name
        - author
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
  sources:
    - work: zirikli
      at: ابن عاصم الغرناطي
      for:
        - name
        - author
    - work: openiti
      at: 0829IbnCasimGharnati.HadaiqAzahir
      for:
        - author
    - work: shamela
      at: "5406"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hak-dini-kuran-dili
  name:
    ar: حق ديني قرآن دلي
    en: Hak Dini Kur'an Dili
    translit: Ḥaqq dīnī Qurʼān dilī
  language: tr
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - Elmalılı Tefsiri
  review:
    status: model-labelled

- id: hak-dini-kuran-dili
  name:
    ar: حق ديني قرآن دلي
    en: Hak Dini Kur'an Dili
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - Elmalılı Tefsiri
  review:
    status: model-labelled

- id: lisan-al-arab
  name:
    ar: لسان العرب
    en: Lisan al-Arab
    translit: Lisān al-ʻArab
  genres:
    - dictionaries
  prominence: 5
  aliases:
    short-title:
      - اللسان
    english-gloss:
      - The Tongue of the Arabs
      - The Language of the Arabs
      - The Arab Tongue
  editions:
    - shamela: 1687
      publisher: دار صادر
  ids:
    openiti: 0711IbnManzurIfriqi.LisanCarab
  review:
    status: model-labelled

- id: mukhtasar-tarikh-dimashq
  name:
    ar: مختصر تاريخ دمشق
    en: Mukhtasar Tarikh Dimashq
  genres:
    - biography
    - history
  prominence: 2
  editions:
    - shamela: 3118
      publisher: دار الفكر
  relations:
    abridgement-of:
      - tarikh-dimashq
  ids:
    openiti: 0711IbnManzurIfriqi.MukhtasarTarikhDimashq
  review:
    status: model-labelled

- id: nithar-al-azhar-fi-al-layl-wa-al-nahar
  name:
    ar: نثار الأزهار في الليل والنهار
    en: Nithar al-Azhar fi al-Layl wa-l-Nahar
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 37632
      publisher: مطبعة الجوائب
  ids:
    openiti: 0711IbnManzurIfriqi.NitharAzhar
  review:
    status: model-labelled

- id: hilyat-talib-al-ilm
  name:
    ar: حلية طالب العلم
    en: Hilyat Talib al-Ilm
  genres:
    - piety
  prominence: 3
  aliases:
    english-title:
      - The Etiquette of Seeking Knowledge
  editions:
    - shamela: 9884
  review:
    status: model-labelled

- id: mujam-al-manahi-al-lafziyya
  name:
    ar: معجم المناهي اللفظية
    en: Mu'jam al-Manahi al-Lafziyya
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 26385
  review:
    status: model-labelled

- id: al-madkhal-al-mufassal
  name:
    ar: المدخل المفصل إلى فقه الإمام أحمد
    en: al-Madkhal al-Mufassal
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - المدخل المفصل
  editions:
    - shamela: 23611
  review:
    status: model-labelled

- id: durus-al-shaykh-abd-al-rahman-al-mahmud
  name:
    ar: دروس الشيخ عبد الرحمن المحمود
    en: Durus al-Shaykh Abd al-Rahman al-Mahmud
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7739
  review:
    status: model-labelled

- id: sharh-lumat-al-itiqad-li-al-mahmud
  name:
    ar: شرح لمعة الاعتقاد
    en: Sharh Lum'at al-I'tiqad
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7740
  relations:
    commentary-on:
      - lumat-al-itiqad
  review:
    status: model-labelled

- id: mawqif-ibn-taymiyya-min-al-ashaira
  name:
    ar: موقف ابن تيمية من الأشاعرة
    en: Mawqif Ibn Taymiyya min al-Asha'ira
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 12766
      publisher: مكتبة الرشد
      place: الرياض
      year: 1415/1995
  review:
    status: model-labelled

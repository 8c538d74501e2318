- id: al-jami-al-amm-fi-fiqh-al-siyam
  name:
    ar: الجامع العام في فقه الصيام
    en: al-Jami al-Amm fi Fiqh al-Siyam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1471
      publisher: مكتبة العلوم والحكم
      year: 1433
  review:
    status: model-labelled

- id: al-jami-li-ahkam-al-tahara
  name:
    ar: الجامع لأحكام الطهارة
    en: al-Jami li-Ahkam al-Tahara
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1472
      editor: مصطفى بن العدوي
      publisher: مكتبة مكة
      place: طنطا
      year: 1436/2015
  review:
    status: model-labelled

- id: jam-al-sabaik-li-ahkam-al-manasik
  name:
    ar: جمع السبائك لأحكام المناسك
    en: Jam al-Saba'ik li-Ahkam al-Manasik
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1474
      publisher: مكتبة مكة
      place: طنطا
      year: 1443/2021
  review:
    status: model-labelled

- id: al-aqaid-al-nasafiyya
  name:
    ar: العقائد النسفية
    en: al-Aqa'id al-Nasafiyya
    translit: al-ʻAqāʼid al-Nasafīyah
  genres:
    - creed
  prominence: 4
  aliases:
    popular-name:
      - العقيدة النسفية
      - عقائد النسفي
    english-gloss:
      - The Creed of al-Nasafi
  translations:
    - language: tr
      title: Nesefî Akaidi
  review:
    status: model-labelled

- id: tilbat-al-talaba
  name:
    ar: طلبة الطلبة
    en: Tilbat al-Talaba
  genres:
    - dictionaries
    - hanafi-fiqh
  prominence: 2
  aliases:
    full-title:
      - طلبة الطلبة في الاصطلاحات الفقهية
  editions:
    - shamela: 6039
      publisher: المطبعة العامرة
  ids:
    openiti: 0537NajmDinAbuHafsNasafi.TalibatTalaba
  review:
    status: model-labelled

- id: al-taysir-fi-al-tafsir
  name:
    ar: التيسير في التفسير
    en: al-Taysir fi al-Tafsir
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 2063
  ids:
    openiti: 0537NajmDinAbuHafsNasafi.TaysirFiTafsir
  review:
    status: model-labelled

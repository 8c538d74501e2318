- id: al-bahja-fi-sharh-al-tuhfa
  name:
    ar: البهجة في شرح التحفة
    en: al-Bahja fi Sharh al-Tuhfa
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 1544
      publisher: دار الكتب العلمية
  relations:
    commentary-on:
      - tuhfat-al-hukkam
  ids:
    openiti: 1258IbnCabdSalamTusuli.Bahja
  review:
    status: model-labelled

- id: ajwibat-al-tusuli
  name:
    ar: أجوبة التسولي عن مسائل الأمير عبد القادر في الجهاد
    en: Ajwibat al-Tusuli
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 35276
      publisher: دار الغرب الإسلامي
  ids:
    openiti: 1258IbnCabdSalamTusuli.AjwibatTusuli
  review:
    status: model-labelled

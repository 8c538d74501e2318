- id: al-bahja-fi-sharh-al-tuhfa
  name:
    ar: البهجة في شرح التحفة
    en: al-Bahja fi Sharh al-Tuhfa
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 1544
      editor: وصححه محمد عبد القادر شاهين
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1418/1998
  relations:
    commentary-on:
      - tuhfat-al-hukkam
  ids:
    openiti: 1258IbnCabdSalamTusuli.Bahja
  sources:
    - work: hadiyya
      at: 1/775
      for:
        - name
        - author
    - work: kahhala
      at: 7/122
      for:
        - name
        - author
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
      editor: عبد اللطيف أحمد الشيخ محمد صالح
      publisher: دار الغرب الإسلامي
      year: 1996 CE
  ids:
    openiti: 1258IbnCabdSalamTusuli.AjwibatTusuli
  sources:
    - work: openiti
      at: 1258IbnCabdSalamTusuli.AjwibatTusuli
      for:
        - author
    - work: shamela
      at: "35276"
      for:
        - name
        - author
  review:
    status: model-labelled

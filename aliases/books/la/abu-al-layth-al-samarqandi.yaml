- id: tanbih-al-ghafilin-al-samarqandi
  name:
    ar: تنبيه الغافلين
    en: Tanbih al-Ghafilin
    translit: Tanbīh al-ghāfilīn
  genres:
    - piety
  prominence: 4
  aliases:
    full-title:
      - تنبيه الغافلين بأحاديث سيد الأنبياء والمرسلين
    english-gloss:
      - Admonition for the Neglectful
      - Warning to the Heedless
      - Awakening the Heedless
  translations:
    - language: tr
      title: Gafletten Kurtuluş
    - language: id
      title: Peringatan bagi Orang-orang yang Lupa
  editions:
    - shamela: 10488
      editor: يوسف علي بديوي
      publisher: دار ابن كثير
  ids:
    openiti: 0373AbuLaythSamarqandi.TanbihGhafilin
  review:
    status: model-labelled

- id: bahr-al-ulum-al-samarqandi
  name:
    ar: بحر العلوم
    en: Bahr al-Ulum
    translit: Baḥr al-ʻulūm
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - تفسير السمرقندي
      - تفسير أبي الليث
  editions:
    - shamela: 23594
  ids:
    openiti: 0373AbuLaythSamarqandi.BahrCulum
  review:
    status: model-labelled

- id: bustan-al-arifin-al-samarqandi
  name:
    ar: بستان العارفين
    en: Bustan al-Arifin
  genres:
    - piety
  prominence: 2
  review:
    status: model-labelled

- id: uyun-al-masail-al-samarqandi
  name:
    ar: عيون المسائل
    en: Uyun al-Masa'il
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 14335
  ids:
    openiti: 0373AbuLaythSamarqandi.CuyunMasail
  review:
    status: model-labelled

- id: durus-al-shaykh-muhammad-al-hasan-al-dadaw
  name:
    ar: دروس الشيخ محمد الحسن الددو
    en: Durus al-Shaykh Muhammad al-Hasan al-Dadaw
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7722
  review:
    status: model-labelled

- id: silsilat-al-asma-wa-al-sifat
  name:
    ar: سلسلة الأسماء والصفات
    en: Silsilat al-Asma wa-l-Sifat
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7699
  review:
    status: model-labelled

- id: sharh-al-waraqat-li-al-dadaw
  name:
    ar: شرح الورقات
    en: Sharh al-Waraqat
  genres:
    - usul-al-fiqh
  prominence: 1
  aliases:
    full-title:
      - شرح الورقات في أصول الفقه
  editions:
    - shamela: 7689
  relations:
    commentary-on:
      - al-waraqat
  review:
    status: model-labelled

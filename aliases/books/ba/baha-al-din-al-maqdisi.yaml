- id: al-udda-sharh-al-umda
  name:
    ar: العدة شرح العمدة
    en: al-Udda Sharh al-Umda
    translit: al-ʻUddah sharḥ al-ʻUmdah
  genres:
    - hanbali-fiqh
  prominence: 3
  editions:
    - shamela: 10908
      editor: أحمد بن علي
      publisher: دار الحديث
      place: القاهرة
      year: 1424/2003
  relations:
    commentary-on:
      - umdat-al-fiqh
  ids:
    openiti: 0624IbnIbrahimBahaDinMaqdisi.CuddaSharhCumda
  sources:
    - work: hadiyya
      at: 1/523
      for:
        - author
  review:
    status: model-labelled

- id: hadith-isa-ibn-maryam-wa-al-tayr-wa-al-dabb
  name:
    ar: حديث عيسى بن مريم والطير والضب
    en: Hadith Isa ibn Maryam wa-l-Tayr wa-l-Dabb
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 11492
  ids:
    openiti: 0624IbnIbrahimBahaDinMaqdisi.HadithCisaIbnMaryam
  sources:
    - work: openiti
      at: 0624IbnIbrahimBahaDinMaqdisi.HadithCisaIbnMaryam
      for:
        - author
    - work: shamela
      at: "11492"
      for:
        - author
  review:
    status: model-labelled

- id: sharh-al-muqni
  name:
    ar: شرح المقنع
    en: Sharh al-Muqni
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 1287
      publisher: دار ركائز
      place: الكويت
      year: 1441/2020
      volumes: 3
  relations:
    commentary-on:
      - al-muqni-ibn-qudama
  sources:
    - work: hadiyya
      at: 1/523
      for:
        - name
        - author
    - work: kahhala
      at: 5/112
      for:
        - name
        - author
  review:
    status: model-labelled

- id: marasid-al-ittila
  name:
    ar: مراصد الاطلاع على أسماء الأمكنة والبقاع
    en: Marasid al-Ittila
  genres:
    - geography
  prominence: 2
  aliases:
    short-title:
      - مراصد الاطلاع
  editions:
    - shamela: 11484
      publisher: دار الجيل
      place: بيروت
      year: 1412
      volumes: 3
  relations:
    abridgement-of:
      - mujam-al-buldan
  ids:
    openiti: 0739SafiDinHanbali.Marasid
  sources:
    - work: idah
      at: 2/463
      for:
        - name
        - author
    - work: hadiyya
      at: 1/631
      for:
        - name
        - author
    - work: kahhala
      at: 6/197
      for:
        - name
        - author
    - work: zirikli
      at: ابن عبد الحق
      for:
        - author
  review:
    status: model-labelled

- id: qawaid-al-usul-wa-maaqid-al-fusul
  name:
    ar: قواعد الأصول ومعاقد الفصول
    en: Qawa'id al-Usul wa-Ma'aqid al-Fusul
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 19
      editor: أنس بن عادل اليتامي وعبد العزيز بن عدنان العيدان
      publisher: دار ركائز
      year: 1439/2018
  ids:
    openiti: 0739SafiDinHanbali.QawacidUsul
  sources:
    - work: hadiyya
      at: 1/631
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-al-amal-fi-ilmay-al-usul-wa-l-jadal
  name:
    ar: تحقيق الأمل في علمي الأصول والجدل
    en: Tahqiq al-Amal fi Ilmay al-Usul wa-l-Jadal
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/197
      for:
        - name
        - author
    - work: hadiyya
      at: 1/631
      for:
        - author
      says:
        name: تحقيق الأمل في الأصول والجدل
  review:
    status: model-labelled

- id: tahrir-al-muqarrar-fi-sharh-al-muharrar
  name:
    ar: تحرير المقرر في شرح المحرر
    en: Tahrir al-Muqarrar fi Sharh al-Muharrar
  genres:
    - hanbali-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-muharrar-fi-al-fiqh
  sources:
    - work: kahhala
      at: 6/197
      for:
        - name
        - author
    - work: hadiyya
      at: 1/631
      for:
        - author
  review:
    status: model-labelled

- id: al-lami-al-mughith-fi-ilm-al-mawarith
  name:
    ar: اللامع المغيث في علم المواريث
    en: al-Lami al-Mughith fi Ilm al-Mawarith
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 6/197
      for:
        - name
        - author
    - work: hadiyya
      at: 1/631
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-matalib-al-awal
  name:
    ar: المطالب العوال لتقرير منهاج الاستقامة والاعتدال
    en: al-Matalib al-Awal li-Taqrir Minhaj al-Istiqama wa-l-I'tidal
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/631
      for:
        - name
        - author
    - work: idah
      at: 2/496
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mabsut-al-sarakhsi
  name:
    ar: المبسوط
    en: al-Mabsut
    translit: al-Mabsūṭ
  genres:
    - hanafi-fiqh
  prominence: 4
  aliases:
    english-gloss:
      - The Extended Book
  editions:
    - shamela: 5423
      publisher: مطبعة السعادة
      volumes: 31
  relations:
    commentary-on:
      - al-kafi-al-hakim-al-shahid
  ids:
    openiti: 0483IbnAhmadSarakhsi.Mabsut
  sources:
    - work: kahhala
      at: 8/267
      for:
        - name
        - author
  review:
    status: model-labelled

- id: usul-al-sarakhsi
  name:
    ar: أصول السرخسي
    en: Usul al-Sarakhsi
    translit: Uṣūl al-Sarakhsī
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    full-title:
      - تمهيد الفصول في الأصول
  editions:
    - shamela: 6301
      editor: أبو الوفا الأفغاني
      publisher: لجنة إحياء المعارف النعمانية
      place: حيدر آباد
      volumes: 2
  ids:
    openiti: 0483IbnAhmadSarakhsi.Usul
  sources:
    - work: shamela
      at: "6301"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-siyar-al-kabir
  name:
    ar: شرح السير الكبير
    en: Sharh al-Siyar al-Kabir
    translit: Sharḥ al-Siyar al-kabīr
  genres:
    - hanafi-fiqh
    - governance
  prominence: 3
  translations:
    - language: fr
      title: Le Grand Livre de la conduite de l'État
    - language: tr
      title: İslam Devletler Hukuku
  editions:
    - shamela: 5434
      publisher: الشركة الشرقية للإعلانات
      year: 1971 CE
  relations:
    commentary-on:
      - al-siyar-al-kabir
  ids:
    openiti: 0483IbnAhmadSarakhsi.SharhSiyarKabir
  sources:
    - work: kahhala
      at: 8/267
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kasb-bi-sharh-al-sarakhsi
  name:
    ar: الكسب بشرح السرخسي
    en: al-Kasb bi-Sharh al-Sarakhsi
  co_authors:
    - muhammad-ibn-al-hasan-al-shaybani
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - كتاب الكسب
  editions:
    - shamela: 6163
      editor: سهيل زكار
      publisher: عبد الهادي حرصوني
      place: دمشق
      year: 1400/1980
  relations:
    commentary-on:
      - al-kasb-li-muhammad-ibn-al-hasan-al-shaybani
  sources:
    - work: kashf
      at: 2/1452
      for:
        - author
  review:
    status: model-labelled

- id: al-nukat-sharh-ziyadat-al-ziyadat
  name:
    ar: النكت شرح زيادات الزيادات
    en: al-Nukat Sharh Ziyadat al-Ziyadat
  co_authors:
    - abu-nasr-al-attabi
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 22362
      editor: أبو الوفا الأفغاني
      publisher: عالم الكتب
      place: بيروت
      year: 1406/1986
  sources:
    - work: hadiyya
      at: 2/76
      for:
        - author
  review:
    status: model-labelled

- id: sifat-ashrat-al-saa
  name:
    ar: صفة أشراط الساعة
    en: Sifat Ashrat al-Sa'a
    translit: Ṣifat ashrāṭ al-sāʻah
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1079
      for:
        - name
        - author
    - work: hadiyya
      at: 2/76
      for:
        - name
        - author
  review:
    status: model-labelled

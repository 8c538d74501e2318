- id: al-asl
  name:
    ar: الأصل
    en: al-Asl
    translit: al-Aṣl
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    popular-name:
      - المبسوط
  editions:
    - shamela: 14285
      editor: محمد بوينوكالن
      publisher: دار ابن حزم
      place: بيروت
      year: 1433/2012
      canonical: true
      reason: The fullest edition; the others hold only some of its books.
    - shamela: 6164
      editor: أبو الوفا الأفغاني
      publisher: دائرة المعارف العثمانية
      year: 1966-1973 CE
    - shamela: 342
      editor: شفيق شحاته
      publisher: مطبعة جامعة القاهرة
      year: 1954 CE
  ids:
    openiti: 0189MuhammadShaybani.Asl
  sources:
    - work: hadiyya
      at: 2/8
      for:
        - author
  review:
    status: model-labelled

- id: al-jami-al-saghir-al-shaybani
  name:
    ar: الجامع الصغير
    en: al-Jami al-Saghir
    translit: al-Jāmiʻ al-ṣaghīr
  genres:
    - hanafi-fiqh
  prominence: 3
  editions:
    - shamela: 6160
      publisher: عالم الكتب
      place: بيروت
      year: 1406
  ids:
    openiti: 0189MuhammadShaybani.JamicSaghir
  sources:
    - work: kahhala
      at: 9/207
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-al-kabir-al-shaybani
  name:
    ar: الجامع الكبير
    en: al-Jami al-Kabir
    translit: al-Jāmiʻ al-kabīr
  genres:
    - hanafi-fiqh
  prominence: 3
  editions:
    - shamela: 1157
      editor: أبو الوفاء الأفغاني
      publisher: لجنة إحياء المعارف النعمانية
      place: حيدر آباد
      year: 1356/1937
  sources:
    - work: hadiyya
      at: 2/8
      for:
        - name
        - author
    - work: kahhala
      at: 9/207
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-athar-al-shaybani
  name:
    ar: الآثار
    en: al-Athar
    translit: al-Āthār
  genres:
    - hadith-collections
    - hanafi-fiqh
  prominence: 3
  primary_hadith: true
  aliases:
    english-title:
      - The Kitab al-Athar of Imam Abu Hanifah
  editions:
    - shamela: 1332
      editor: أبو الوفا الأفغاني
      publisher: لجنة إحياء المعارف النعمانية
      place: حيدر آباد
      volumes: 2
  ids:
    openiti: 0189MuhammadShaybani.Athar
  sources:
    - work: hadiyya
      at: 2/8
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hujja-ala-ahl-al-madina
  name:
    ar: الحجة على أهل المدينة
    en: al-Hujja ala Ahl al-Madina
    translit: al-Ḥujjah ʻalá ahl al-Madīnah
  genres:
    - hanafi-fiqh
  prominence: 3
  editions:
    - shamela: 6161
      editor: مهدي حسن الكيلاني القادري
      publisher: عالم الكتب
      place: بيروت
      year: 1403
      volumes: 4
  ids:
    openiti: 0189MuhammadShaybani.HujjaCalaAhlMadina
  sources:
    - work: openiti
      at: 0189MuhammadShaybani.HujjaCalaAhlMadina
      for:
        - author
    - work: shamela
      at: "6161"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-siyar-al-saghir
  name:
    ar: السير الصغير
    en: al-Siyar al-Saghir
    translit: al-Siyar al-ṣaghīr
  genres:
    - hanafi-fiqh
    - governance
  prominence: 3
  aliases:
    english-title:
      - The Islamic Law of Nations
      - The Shorter Book on Muslim International Law
  editions:
    - shamela: 7231
      editor: مجيد خدوري
      publisher: الدار المتحدة
      place: بيروت
      year: 1975 CE
  relations:
    part-of:
      - al-asl
  ids:
    openiti: 0189MuhammadShaybani.SiyarSaghir
  sources:
    - work: hadiyya
      at: 2/8
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-siyar-al-kabir
  name:
    ar: السير الكبير
    en: al-Siyar al-Kabir
    translit: al-Siyar al-kabīr
  genres:
    - hanafi-fiqh
    - governance
  prominence: 3
  note: Survives only within al-Sarakhsi's commentary.
  sources:
    - work: kashf
      at: 2/1014
      for:
        - name
        - author
    - work: hadiyya
      at: 2/8
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ziyadat-al-shaybani
  name:
    ar: الزيادات
    en: al-Ziyadat
  genres:
    - hanafi-fiqh
  prominence: 2
  note: "Shamela has no separate copy, but has a commentary on it: Sharh al-Ziyadat."
  sources:
    - work: kashf
      at: 2/962
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-makharij-fi-al-hiyal
  name:
    ar: المخارج في الحيل
    en: al-Makharij fi al-Hiyal
  attribution: disputed
  attribution_note: Some early Hanafis denied that al-Shaybani wrote it.
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 18264
      publisher: مكتبة الثقافة الدينية
      place: القاهرة
      year: 1419/1999
  relations:
    part-of:
      - al-asl
  ids:
    openiti: 0189MuhammadShaybani.MakharijFiHiyal
  sources:
    - work: hadiyya
      at: 2/8
      for:
        - author
  review:
    status: model-labelled

- id: al-kasb-li-muhammad-ibn-al-hasan-al-shaybani
  name:
    ar: الكسب لمحمد بن الحسن الشيباني
    en: al-Kasb li-Muhammad ibn al-Hasan al-Shaybani
    translit: al-Kasb li-Muḥammad ibn al-Ḥasan al-Shaybānī
  genres:
    - fiqh-topics
  prominence: 2
  aliases:
    popular-name:
      - الاكتساب في الرزق المستطاب
  ids:
    openiti: 0189MuhammadShaybani.Kasb
  sources:
    - work: hadiyya
      at: 2/8
      for:
        - name
        - author
    - work: idah
      at: 1/115
      for:
        - name
        - author
    - work: kahhala
      at: 9/207
      for:
        - name
        - author
    - work: openiti
      at: 0189MuhammadShaybani.Kasb
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kaysaniyyat
  name:
    ar: الكيسانيات
    en: al-Kaysaniyyat
    translit: al-Kaysānīyāt
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/8
      for:
        - name
        - author
    - work: tdv
      at: seybani-muhammed-b-hasan
      for:
        - name
        - author
  review:
    status: model-labelled

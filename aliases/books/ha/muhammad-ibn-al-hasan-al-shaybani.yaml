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
      canonical: true
      reason: The fullest edition; the others hold only some of its books.
    - shamela: 6164
      editor: أبو الوفا الأفغاني
    - shamela: 342
      editor: شفيق شحاته
  ids:
    openiti: 0189MuhammadShaybani.Asl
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
  ids:
    openiti: 0189MuhammadShaybani.JamicSaghir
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
      publisher: دار الكتب العلمية
  ids:
    openiti: 0189MuhammadShaybani.Athar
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
  ids:
    openiti: 0189MuhammadShaybani.HujjaCalaAhlMadina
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
  relations:
    part-of:
      - al-asl
  ids:
    openiti: 0189MuhammadShaybani.SiyarSaghir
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
      publisher: الثقافة الدينية
  relations:
    part-of:
      - al-asl
  ids:
    openiti: 0189MuhammadShaybani.MakharijFiHiyal
  review:
    status: model-labelled

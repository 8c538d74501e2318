- id: tafsir-al-manar
  name:
    ar: تفسير المنار
    en: Tafsir al-Manar
    translit: Tafsīr al-Manār
  co_authors:
    - muhammad-abduh
  genres:
    - tafsir
  prominence: 4
  aliases:
    full-title:
      - تفسير القرآن الحكيم
    english-gloss:
      - The Lighthouse Commentary
  translations:
    - language: tr
      title: Menâr Tefsiri
  editions:
    - shamela: 12304
      publisher: الهيئة المصرية العامة للكتاب
      year: 1990 CE
      volumes: 12
  ids:
    openiti: 1354RashidRida.Manar
  sources:
    - work: kahhala
      at: 9/310
      for:
        - author
    - work: zirikli
      at: محمد رشيد رضا
      for:
        - author
  review:
    status: model-labelled

- id: majallat-al-manar
  name:
    ar: مجلة المنار
    en: Majallat al-Manar
    translit: Majallat al-Manār
  role: editor
  genres:
    - general
  prominence: 3
  aliases:
    english-gloss:
      - The Lighthouse
  editions:
    - shamela: 6947
  review:
    status: model-labelled

- id: al-wahy-al-muhammadi
  name:
    ar: الوحي المحمدي
    en: al-Wahy al-Muhammadi
  genres:
    - creed
  prominence: 2
  aliases:
    english-title:
      - The Muhammadan Revelation
  editions:
    - shamela: 8642
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1426/2005
  ids:
    openiti: 1354RashidRida.WahyMuhammadi
  sources:
    - work: kahhala
      at: 9/310
      for:
        - name
        - author
    - work: zirikli
      at: محمد رشيد رضا
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khilafa-rashid-rida
  name:
    ar: الخلافة
    en: al-Khilafa
  genres:
    - governance
  prominence: 2
  aliases:
    popular-name:
      - الخلافة أو الإمامة العظمى
  editions:
    - shamela: 9682
      publisher: الزهراء للإعلام العربي
      place: القاهرة
  ids:
    openiti: 1354RashidRida.Khilafa
  sources:
    - work: kahhala
      at: 9/310
      for:
        - name
        - author
    - work: zirikli
      at: محمد رشيد رضا
      for:
        - name
        - author
  review:
    status: model-labelled

- id: huquq-al-nisa-fi-al-islam
  name:
    ar: حقوق النساء في الإسلام
    en: Huquq al-Nisa fi al-Islam
  genres:
    - fiqh-topics
  prominence: 2
  aliases:
    popular-name:
      - نداء للجنس اللطيف
  editions:
    - shamela: 411
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1404
  sources:
    - work: zirikli
      at: محمد رشيد رضا
      for:
        - author
  review:
    status: model-labelled

- id: rasail-al-sunna-wa-al-shia
  name:
    ar: رسائل السنة والشيعة
    en: Rasa'il al-Sunna wa-l-Shi'a
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12723
      publisher: دار المنار
      place: القاهرة
      year: 1366/1947
      volumes: 1
  review:
    status: model-labelled

- id: tarikh-al-ustadh-al-imam-al-shaykh-muhammad-abduh
  name:
    ar: تاريخ الأستاذ الإمام الشيخ محمد عبده
    en: Tarikh al-Ustadh al-Imam al-Shaykh Muhammad Abduh
    translit: Tārīkh al-Ustādh al-Imām al-Shaykh Muḥammad ʻAbduh
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 9/310
      for:
        - name
        - author
    - work: zirikli
      at: محمد رشيد رضا
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wahhabiyyun-wa-al-hijaz
  name:
    ar: الوهابيون والحجاز
    en: al-Wahhabiyyun wa-l-Hijaz
    translit: al-Wahhābīyūn wa-al-Ḥijāz
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 9/310
      for:
        - name
        - author
    - work: zirikli
      at: محمد رشيد رضا
      for:
        - name
        - author
  review:
    status: model-labelled

- id: yusr-al-islam-wa-usul-al-tashri-al-amm
  name:
    ar: يسر الإسلام وأصول التشريع العام
    en: Yusr al-Islam wa-Usul al-Tashri al-Amm
    translit: Yusr al-Islām wa-uṣūl al-tashrīʻ al-ʻāmm
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: zirikli
      at: محمد رشيد رضا
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shubuhat-al-nasara-wa-hujaj-al-islam
  name:
    ar: شبهات النصارى وحجج الإسلام
    en: Shubuhat al-Nasara wa-Hujaj al-Islam
    translit: Shubuhāt al-Naṣārá wa-ḥujaj al-Islām
  genres:
    - sects
  prominence: 2
  sources:
    - work: zirikli
      at: محمد رشيد رضا
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muhawarat-al-muslih-wa-al-muqallid
  name:
    ar: محاورات المصلح والمقلد
    en: Muhawarat al-Muslih wa-l-Muqallid
    translit: Muḥāwarāt al-muṣliḥ wa-al-muqallid
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: zirikli
      at: محمد رشيد رضا
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhikra-al-mawlid-al-nabawi
  name:
    ar: ذكرى المولد النبوي
    en: Dhikra al-Mawlid al-Nabawi
    translit: Dhikrá al-mawlid al-nabawī
  genres:
    - sira
  prominence: 2
  sources:
    - work: zirikli
      at: محمد رشيد رضا
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-riba-wa-al-muamalat
  name:
    ar: الربا والمعاملات في الإسلام
    en: al-Riba wa-l-Mu'amalat fi al-Islam
    translit: al-Ribā wa-al-muʻāmalāt fī al-Islām
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: tdv
      at: resid-riza
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-tawhid-ibn-abd-al-wahhab
  name:
    ar: كتاب التوحيد
    en: Kitab al-Tawhid
    translit: Kitāb al-Tawḥīd
  genres:
    - creed
  prominence: 5
  aliases:
    full-title:
      - كتاب التوحيد الذي هو حق الله على العبيد
    english-title:
      - The Book of Monotheism
    english-gloss:
      - The Book of Tawhid
      - The Book of the Oneness of God
      - The Book of the Unity of God
  translations:
    - language: fr
      title: Le Livre de l'unicité
    - language: ru
      title: Книга единобожия
    - language: id
      title: Kitab Tauhid
  editions:
    - shamela: 11318
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
  ids:
    openiti: 1206IbnCabdWahhab.Tawhid
  sources:
    - work: kahhala
      at: 10/269
      for:
        - name
        - author
  review:
    status: model-labelled

- id: thalathat-al-usul
  name:
    ar: ثلاثة الأصول
    en: Thalathat al-Usul
    translit: Thalāthat al-uṣūl
  genres:
    - creed
  prominence: 4
  aliases:
    full-title:
      - ثلاثة الأصول وأدلتها
      - الأصول الثلاثة وأدلتها
    popular-name:
      - الأصول الثلاثة
    english-title:
      - The Three Fundamental Principles
    english-gloss:
      - The Three Principles
  translations:
    - language: fr
      title: Les Trois Principes fondamentaux
    - language: de
      title: Die drei Grundlagen
    - language: ru
      title: Три основы
    - language: id
      title: Tiga Landasan Utama
    - language: tr
      title: Üç Temel Esas
  editions:
    - shamela: 11126
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
      canonical: true
      reason: The text alone, from the author's collected works.
    - shamela: 239
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
  ids:
    openiti: 1206IbnCabdWahhab.ThalathatUsul
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.ThalathatUsul
      for:
        - author
    - work: shamela
      at: "11126"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawaid-al-arba
  name:
    ar: القواعد الأربع
    en: al-Qawa'id al-Arba
    translit: al-Qawāʻid al-arbaʻ
  genres:
    - creed
  prominence: 3
  aliases:
    popular-name:
      - القواعد الأربعة
    english-title:
      - The Four Principles
    english-gloss:
      - The Four Rules
  translations:
    - language: fr
      title: Les Quatre Règles
    - language: ru
      title: Четыре правила
  editions:
    - shamela: 8524
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
      volumes: 1
  ids:
    openiti: 1206IbnCabdWahhab.QawacidArbaca
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.QawacidArbaca
      for:
        - author
    - work: shamela
      at: "8524"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-shubuhat
  name:
    ar: كشف الشبهات
    en: Kashf al-Shubuhat
    translit: Kashf al-shubuhāt
  genres:
    - creed
  prominence: 4
  aliases:
    english-title:
      - The Removal of the Doubts
    english-gloss:
      - Clarification of the Doubts
  translations:
    - language: ru
      title: Отведение сомнений
  editions:
    - shamela: 583
      editor: عبد المحسن بن محمد القاسم
      year: 1442/2020
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 30850
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1418
      volumes: 1
  ids:
    openiti: 1206IbnCabdWahhab.KashfShubuhat
  sources:
    - work: hadiyya
      at: 2/350
      for:
        - name
        - author
    - work: kahhala
      at: 10/269
      for:
        - name
        - author
    - work: fihrist
      at: work_10457
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masail-al-jahiliyya
  name:
    ar: مسائل الجاهلية
    en: Masa'il al-Jahiliyya
    translit: Masāʼil al-Jāhilīyah
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - Aspects of the Days of Ignorance
  editions:
    - shamela: 8137
  ids:
    openiti: 1206IbnCabdWahhab.MasailJahiliyya
  sources:
    - work: kahhala
      at: 10/269
      for:
        - author
  review:
    status: model-labelled

- id: mukhtasar-zad-al-maad
  name:
    ar: مختصر زاد المعاد
    en: Mukhtasar Zad al-Ma'ad
    translit: Mukhtaṣar Zād al-maʻād
  role: abridger
  genres:
    - sira
  prominence: 3
  editions:
    - shamela: 31457
      publisher: دار الريان للتراث
      place: القاهرة
      year: 1407/1987
      volumes: 1
  relations:
    abridgement-of:
      - zad-al-maad
  ids:
    openiti: 1206IbnCabdWahhab.MukhtasarZadMacad
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.MukhtasarZadMacad
      for:
        - author
    - work: shamela
      at: "31457"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtasar-sirat-al-rasul
  name:
    ar: مختصر سيرة الرسول
    en: Mukhtasar Sirat al-Rasul
    translit: Mukhtaṣar sīrat al-Rasūl
  genres:
    - sira
  prominence: 3
  editions:
    - shamela: 31465
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1418
      volumes: 1
  ids:
    openiti: 1206IbnCabdWahhab.MukhtasarSira
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.MukhtasarSira
      for:
        - author
    - work: shamela
      at: "31465"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadl-al-islam
  name:
    ar: فضل الإسلام
    en: Fadl al-Islam
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 11221
      editor: إسماعيل الأنصاري ومحمد عيد وعبد العزيز بن إبراهيم الفريح
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
  ids:
    openiti: 1206IbnCabdWahhab.FadlIslam
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.FadlIslam
      for:
        - author
    - work: shamela
      at: "11221"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: usul-al-iman-ibn-abd-al-wahhab
  name:
    ar: أصول الإيمان
    en: Usul al-Iman
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 1395
      editor: باسم فيصل الجوابرة
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1420
      volumes: 1
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 7504
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
  ids:
    openiti: 1206IbnCabdWahhab.UsulIman
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.UsulIman
      for:
        - author
    - work: shamela
      at: "1395"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shurut-al-salat
  name:
    ar: شروط الصلاة وأركانها وواجباتها
    en: Shurut al-Salat
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - شروط الصلاة
  editions:
    - shamela: 11266
      editor: عبد العزيز بن زيد الرومي وصالح بن محمد الحسن
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
  ids:
    openiti: 1206IbnCabdWahhab.ShurutSalat
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.ShurutSalat
      for:
        - author
    - work: shamela
      at: "11266"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-mashy-ila-al-salat
  name:
    ar: آداب المشي إلى الصلاة
    en: Adab al-Mashy ila al-Salat
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 7495
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 31246
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1420
      volumes: 1
  ids:
    openiti: 1206IbnCabdWahhab.AdabMashyIlaSalat
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.AdabMashyIlaSalat
      for:
        - author
    - work: shamela
      at: "7495"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kabair-ibn-abd-al-wahhab
  name:
    ar: الكبائر
    en: al-Kaba'ir
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 1467
      editor: باسم فيصل الجوابرة
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1420
      volumes: 1
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 8531
      editor: إسماعيل بن محمد الأنصاري
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
  ids:
    openiti: 1206IbnCabdWahhab.Kabair
  sources:
    - work: kahhala
      at: 10/269
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahadith-fi-al-fitan-wa-al-hawadith
  name:
    ar: أحاديث في الفتن والحوادث
    en: Ahadith fi al-Fitan wa-l-Hawadith
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7485
      editor: محمد محرز حسن سلامة ومحمد شوقي خضر
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
      canonical: true
      reason: The largest of the rows.
    - shamela: 7486
      publisher: دار القاسم
      year: 1416/1995
  ids:
    openiti: 1206IbnCabdWahhab.AhadithFiFitan
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.AhadithFiFitan
      for:
        - author
    - work: shamela
      at: "7485"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahkam-tamanni-al-mawt
  name:
    ar: أحكام تمني الموت
    en: Ahkam Tamanni al-Mawt
  attribution: disputed
  attribution_note: Printed in his collected works, but Salih al-Fawzan rejects the ascription.
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 7489
      editor: عبد الرحمن بن محمد السدحان وعبد الله بن عبد الرحمن الجبرين
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
  review:
    status: model-labelled

- id: arba-qawaid-tadur-al-ahkam-alayha
  name:
    ar: أربع قواعد تدور الأحكام عليها
    en: Arba Qawa'id Tadur al-Ahkam alayha
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 7499
      editor: عبد العزيز بن زيد الرومي وصالح بن محمد الحسن
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
  ids:
    openiti: 1206IbnCabdWahhab.ArbacQawacidTaduruAhkamCalayha
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.ArbacQawacidTaduruAhkamCalayha
      for:
        - author
    - work: shamela
      at: "7499"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: usul-al-din-al-islami-maa-qawaidihi-al-arba
  name:
    ar: أصول الدين الإسلامي مع قواعده الأربع
    en: Usul al-Din al-Islami ma'a Qawa'idihi al-Arba
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 350
      editor: محمد الطيب بن إسحاق الأنصاري
      publisher: دار الحديث الخيرية
      place: مكة المكرمة
  ids:
    openiti: 1206IbnCabdWahhab.UsulDin
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.UsulDin
      for:
        - author
    - work: shamela
      at: "350"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawahir-al-mudiyya-li-mujaddid-al-dawa-al-najdiyya
  name:
    ar: الجواهر المضية لمجدد الدعوة النجدية
    en: al-Jawahir al-Mudiyya li-Mujaddid al-Da'wa-l-Najdiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7603
      publisher: مطبعة المنار
      year: 1349
  ids:
    openiti: 1206IbnCabdWahhab.JawahirMudiyya
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.JawahirMudiyya
      for:
        - author
    - work: shamela
      at: "7603"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khutab-al-minbariyya
  name:
    ar: الخطب المنبرية
    en: al-Khutab al-Minbariyya
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7612
      editor: صالح بن عبد الرحمن الأطرم ومحمد بن عبد الرزاق الدويش
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
      volumes: 1
  ids:
    openiti: 1206IbnCabdWahhab.KhutabMinbariyya
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.KhutabMinbariyya
      for:
        - author
    - work: shamela
      at: "7612"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rasail-al-shakhsiyya
  name:
    ar: الرسائل الشخصية
    en: al-Rasa'il al-Shakhsiyya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 7629
      editor: صالح بن فوزان بن عبد الله الفوزان ومحمد بن صالح العيلقي
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
  ids:
    openiti: 1206IbnCabdWahhab.RasailShakhsiyya
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.RasailShakhsiyya
      for:
        - author
    - work: shamela
      at: "7629"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-mufida
  name:
    ar: الرسالة المفيدة
    en: al-Risala al-Mufida
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7637
      editor: محمد بن عبد العزيز المانع
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
  ids:
    openiti: 1206IbnCabdWahhab.RisalaMufida
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.RisalaMufida
      for:
        - author
    - work: shamela
      at: "7637"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahara-muhammad-ibn-abd-al-wahhab
  name:
    ar: الطهارة
    en: al-Tahara
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 8383
      editor: صالح بن عبد الرحمن الأطرم ومحمد بن عبد الرزاق الدويش
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
  sources:
    - work: shamela
      at: "8383"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bad-fawaid-sulh-al-hudaybiya
  name:
    ar: بعض فوائد صلح الحديبية
    en: Ba'd Fawa'id Sulh al-Hudaybiya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 11070
      editor: ناصر بن سعد الرشيد
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
  ids:
    openiti: 1206IbnCabdWahhab.BacdFawaidSulhHudaybiyya
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.BacdFawaidSulhHudaybiyya
      for:
        - author
    - work: shamela
      at: "11070"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-ayat-min-al-quran-al-karim
  name:
    ar: تفسير آيات من القرآن الكريم
    en: Tafsir Ayat min al-Qur'an al-Karim
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 11099
      editor: محمد بلتاجي
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
  ids:
    openiti: 1206IbnCabdWahhab.TafsirAyatMinQuran
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.TafsirAyatMinQuran
      for:
        - author
    - work: shamela
      at: "11099"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-al-radd-ala-al-rafida
  name:
    ar: رسالة في الرد على الرافضة
    en: Risala fi al-Radd ala al-Rafida
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 11217
      editor: ناصر بن سعد الرشيد
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
  ids:
    openiti: 1206IbnCabdWahhab.RisalaFiRaddCalaRafida
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.RisalaFiRaddCalaRafida
      for:
        - author
    - work: shamela
      at: "11217"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fatawa-wa-masail-muhammad-ibn-abd-al-wahhab
  name:
    ar: فتاوى ومسائل محمد بن عبد الوهاب
    en: Fatawa wa-Masa'il Muhammad ibn Abd al-Wahhab
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 11324
      editor: صالح بن عبد الرحمن الأطرم ومحمد بن عبد الرزاق الدويش
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
  ids:
    openiti: 1206IbnCabdWahhab.Fatawa
  sources:
    - work: shamela
      at: "11324"
      for:
        - author
  review:
    status: model-labelled

- id: fadail-al-quran-muhammad-ibn-abd-al-wahhab
  name:
    ar: فضائل القرآن
    en: Fada'il al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 11328
      editor: عبد العزيز بن زيد الرومي وصالح بن محمد الحسين
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
  ids:
    openiti: 1206IbnCabdWahhab.FadailQuran
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.FadailQuran
      for:
        - author
    - work: shamela
      at: "11328"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mabhath-al-ijtihad-wa-al-khilaf
  name:
    ar: مبحث الاجتهاد والخلاف
    en: Mabhath al-Ijtihad wa-l-Khilaf
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 11369
      editor: عبد الرحمن بن محمد السدحان وعبد الله بن عبد الرحمن الجبرين
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
  ids:
    openiti: 1206IbnCabdWahhab.MabhathIjtihadWaKhilaf
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.MabhathIjtihadWaKhilaf
      for:
        - author
    - work: shamela
      at: "11369"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majmuat-al-hadith-ala-abwab-al-fiqh
  name:
    ar: مجموعة الحديث على أبواب الفقه
    en: Majmu'at al-Hadith ala Abwab al-Fiqh
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 12061
      editor: خليل إبراهيم ملا خاطر
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
      volumes: 4
  ids:
    openiti: 1206IbnCabdWahhab.Hadith
  sources:
    - work: shamela
      at: "12061"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majmuat-rasail-fi-al-tawhid-wa-al-iman
  name:
    ar: مجموعة رسائل في التوحيد والإيمان
    en: Majmu'at Rasa'il fi al-Tawhid wa-l-Iman
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11381
      editor: إسماعيل بن محمد الأنصاري
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
  ids:
    openiti: 1206IbnCabdWahhab.MajmucatRasailFiTawhid
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.MajmucatRasailFiTawhid
      for:
        - author
    - work: shamela
      at: "11381"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtasar-al-insaf-wa-al-sharh-al-kabir
  name:
    ar: مختصر الإنصاف والشرح الكبير
    en: Mukhtasar al-Insaf wa-l-Sharh al-Kabir
  role: abridger
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 1685
      editor: عبد العزيز بن زيد الرومي ومحمد بلتاجي وسيد حجاب
      publisher: مطابع الرياض
      place: الرياض
  relations:
    abridgement-of:
      - al-insaf-al-mardawi
      - al-sharh-al-kabir-ala-al-muqni
  ids:
    openiti: 1206IbnCabdWahhab.MukhtasarInsaf
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.MukhtasarInsaf
      for:
        - author
    - work: shamela
      at: "1685"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtasar-tafsir-surat-al-anfal
  name:
    ar: مختصر تفسير سورة الأنفال
    en: Mukhtasar Tafsir Surat al-Anfal
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 11383
      editor: ناصر بن سعد الرشيد
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
  ids:
    openiti: 1206IbnCabdWahhab.MukhtasarTafsirSuratAnfal
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.MukhtasarTafsirSuratAnfal
      for:
        - author
    - work: shamela
      at: "11383"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masail-lakhkhasaha-al-shaykh-muhammad-ibn-abd-al-wahhab
  name:
    ar: مسائل لخصها الشيخ محمد بن عبد الوهاب من كلام ابن تيمية
    en: Masa'il Lakhkhasaha al-Shaykh Muhammad ibn Abd al-Wahhab
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 11572
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
  ids:
    openiti: 1206IbnCabdWahhab.MasailLakhkhasahaIbnCabdWahhab
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.MasailLakhkhasahaIbnCabdWahhab
      for:
        - author
    - work: shamela
      at: "11572"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mana-la-ilaha-illa-allah-muhammad-ibn-abd-al-wahhab
  name:
    ar: معنى لا إله إلا الله
    en: Ma'na La Ilaha illa Allah
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30882
      publisher: موقع وزارة الأوقاف السعودية
  ids:
    openiti: 1206IbnCabdWahhab.MacnaLaIlahaIllaLlah
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.MacnaLaIlahaIllaLlah
      for:
        - author
    - work: shamela
      at: "30882"
      for:
        - author
  review:
    status: model-labelled

- id: mufid-al-mustafid
  name:
    ar: مفيد المستفيد في كفر تارك التوحيد
    en: Mufid al-Mustafid
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 12078
      editor: إسماعيل بن محمد الأنصاري
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
  ids:
    openiti: 1206IbnCabdWahhab.MufidMustafid
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.MufidMustafid
      for:
        - author
    - work: shamela
      at: "12078"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mansak-al-hajj
  name:
    ar: منسك الحج
    en: Mansak al-Hajj
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 12092
      editor: بندر بن نافع العبدلي
      publisher: دار الوطن
      year: 1423/2002
  ids:
    openiti: 1206IbnCabdWahhab.MansikHajj
  sources:
    - work: openiti
      at: 1206IbnCabdWahhab.MansikHajj
      for:
        - author
    - work: shamela
      at: "12092"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-surat-al-fatiha-li-muhammad-ibn-abd-al-wahhab
  name:
    ar: تفسير سورة الفاتحة لمحمد بن عبد الوهاب
    en: Tafsir Surat al-Fatiha li-Muhammad ibn Abd al-Wahhab
    translit: Tafsīr Sūrat al-Fātiḥah li-Muḥammad ibn ʻAbd al-Wahhāb
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/350
      for:
        - name
        - author
    - work: idah
      at: 1/307
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nawaqid-al-islam-ibn-abd-al-wahhab
  name:
    ar: نواقض الإسلام
    en: Nawaqid al-Islam
    translit: Nawāqiḍ al-Islām
  genres:
    - creed
  prominence: 3
  sources:
    - work: shamela
      at: "1351"
      for:
        - name
        - author
  review:
    status: model-labelled

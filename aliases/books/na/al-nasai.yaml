- id: sunan-al-nasai
  name:
    ar: سنن النسائي
    en: Sunan al-Nasa'i
    translit: Sunan al-Nasāʼī
  role: compiler
  genres:
    - hadith-collections
  prominence: 5
  primary_hadith: true
  aliases:
    short-title:
      - المجتبى
      - السنن الصغرى
    full-title:
      - المجتبى من السنن
    popular-name:
      - النسائي
  translations:
    - language: tr
      title: Sünen-i Nesâî
  editions:
    - shamela: 829
      publisher: المكتبة التجارية الكبرى
      place: القاهرة
      year: 1348/1930
      volumes: 8
      canonical: true
      reason: The Egyptian printing, whose pages and added hadith numbers are usually cited.
    - shamela: 1339
      publisher: دار الرسالة العالمية
      year: 1439/2018
      volumes: 9
  relations:
    selection-from:
      - al-sunan-al-kubra-al-nasai
  ids:
    openiti: 0303Nasai.SunanSughra
  sources:
    - work: kahhala
      at: 1/244
      for:
        - author
  review:
    status: model-labelled

- id: al-sunan-al-kubra-al-nasai
  name:
    ar: السنن الكبرى
    en: al-Sunan al-Kubra
    translit: al-Sunan al-kubrá
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    popular-name:
      - سنن النسائي الكبرى
    english-gloss:
      - The Great Sunan
      - The Major Sunan
  editions:
    - shamela: 8361
      editor: حسن عبد المنعم شلبي
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1421/2001
      volumes: 12
  ids:
    openiti: 0303Nasai.SunanKubra
  sources:
    - work: kashf
      at: 2/1006
      for:
        - author
  review:
    status: model-labelled

- id: amal-al-yawm-wa-al-layla-al-nasai
  name:
    ar: عمل اليوم والليلة
    en: Amal al-Yawm wa-l-Layla
    translit: ʻAmal al-yawm wa-al-laylah
  genres:
    - hadith-collections
    - piety
  prominence: 3
  primary_hadith: true
  aliases:
    english-gloss:
      - The Deeds of the Day and Night
  editions:
    - shamela: 6772
      editor: فاروق حمادة
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1406
  relations:
    part-of:
      - al-sunan-al-kubra-al-nasai
  ids:
    openiti: 0303Nasai.CamalYawmWaLayla
  sources:
    - work: openiti
      at: 0303Nasai.CamalYawmWaLayla
      for:
        - author
    - work: shamela
      at: "6772"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khasais-ali
  name:
    ar: خصائص علي
    en: Khasa'is Ali
    translit: Khaṣāʼiṣ ʻAlī
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    short-title:
      - خصائص أمير المؤمنين
    full-title:
      - خصائص أمير المؤمنين علي بن أبي طالب
  editions:
    - shamela: 5645
      editor: أحمد ميرين البلوشي
      publisher: مكتبة المعلا
      place: الكويت
      year: 1406
  relations:
    part-of:
      - al-sunan-al-kubra-al-nasai
  ids:
    openiti: 0303Nasai.KhasaisAmirMumininCali
  sources:
    - work: hadiyya
      at: 1/56
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-duafa-wa-al-matrukun-al-nasai
  name:
    ar: الضعفاء والمتروكون
    en: al-Du'afa wa-l-Matrukun
  genres:
    - biography
    - hadith-sciences
  prominence: 2
  aliases:
    popular-name:
      - الضعفاء والمتروكين
  editions:
    - shamela: 10805
      editor: محمود إبراهيم زايد
      publisher: دار الوعي
      place: حلب
      year: 1396
  ids:
    openiti: 0303Nasai.DucafaWaMatrukin
  sources:
    - work: openiti
      at: 0303Nasai.DucafaWaMatrukin
      for:
        - author
    - work: shamela
      at: "10805"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-sahaba-al-nasai
  name:
    ar: فضائل الصحابة
    en: Fada'il al-Sahaba
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 6601
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1405
  relations:
    part-of:
      - al-sunan-al-kubra-al-nasai
  ids:
    openiti: 0303Nasai.FadailSahaba
  sources:
    - work: openiti
      at: 0303Nasai.FadailSahaba
      for:
        - author
    - work: shamela
      at: "6601"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-quran-al-nasai
  name:
    ar: فضائل القرآن
    en: Fada'il al-Qur'an
  genres:
    - quranic-sciences
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 5507
      editor: فاروق حمادة
      publisher: دار إحياء العلوم
      year: 1413/1992
  relations:
    part-of:
      - al-sunan-al-kubra-al-nasai
  ids:
    openiti: 0303Nasai.FadailQuran
  sources:
    - work: openiti
      at: 0303Nasai.FadailQuran
      for:
        - author
    - work: shamela
      at: "5507"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ighrab-al-nasai
  name:
    ar: الإغراب
    en: al-Ighrab
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26871
      editor: أبو عبد الرحمن محمد الثاني بن عمر بن موسى
      publisher: دار المآثر
      place: المدينة المنورة
      year: 1421/2000
  ids:
    openiti: 0303Nasai.Ighrab
  sources:
    - work: kashf
      at: 1/130
      for:
        - name
        - author
    - work: hadiyya
      at: 1/56
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jumua-al-nasai
  name:
    ar: الجمعة
    en: al-Jumu'a
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21577
      editor: أبو هاجر محمد السعيد زغلول
      publisher: مكتبة التراث الإسلامي
  relations:
    part-of:
      - al-sunan-al-kubra-al-nasai
  ids:
    openiti: 0303Nasai.Jumca
  sources:
    - work: kashf
      at: 2/1409
      for:
        - name
        - author
    - work: hadiyya
      at: 1/56
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tabaqat-al-nasai
  name:
    ar: الطبقات
    en: al-Tabaqat
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5885
      editor: مشهور حسن وعبد الكريم الوريكات
      publisher: مكتبة المنار
      place: الزرقاء
      year: 1408/1987
  ids:
    openiti: 0303Nasai.Tabaqat
  sources:
    - work: shamela
      at: "5885"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nuut-al-asma-wa-al-sifat
  name:
    ar: النعوت الأسماء والصفات
    en: al-Nu'ut al-Asma wa-l-Sifat
  genres:
    - hadith-collections
    - creed
  prominence: 1
  primary_hadith: true
  aliases:
    short-title:
      - النعوت
  editions:
    - shamela: 6434
      editor: عبد العزيز بن إبراهيم الشهوان
      publisher: مكتبة العبيكان
      year: 1419/1998
  relations:
    part-of:
      - al-sunan-al-kubra-al-nasai
  ids:
    openiti: 0303Nasai.Nucut
  sources:
    - work: shamela
      at: "6434"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wafat-al-nasai
  name:
    ar: الوفاة
    en: al-Wafat
  genres:
    - hadith-collections
    - sira
  prominence: 1
  primary_hadith: true
  aliases:
    popular-name:
      - وفاة النبي
  editions:
    - shamela: 22643
      editor: محمد السعيد زغلول
      publisher: مكتبة التراث الإسلامي
      place: القاهرة
  relations:
    part-of:
      - al-sunan-al-kubra-al-nasai
  ids:
    openiti: 0303Nasai.Wafat
  sources:
    - work: shamela
      at: "22643"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tasmiyat-fuqaha-al-amsar
  name:
    ar: تسمية فقهاء الأمصار
    en: Tasmiyat Fuqaha al-Amsar
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5820
      editor: محمود إبراهيم زايد
      publisher: دار الوعي
      place: حلب
      year: 1369
  ids:
    openiti: 0303Nasai.TasmiyatFuqahaAmsar
  sources:
    - work: openiti
      at: 0303Nasai.TasmiyatFuqahaAmsar
      for:
        - author
    - work: shamela
      at: "5820"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tasmiyat-man-lam-yarwi-anhu-ghayr-rajul-wahid
  name:
    ar: تسمية من لم يرو عنه غير رجل واحد
    en: Tasmiyat Man Lam Yarwi anhu Ghayr Rajul Wahid
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5839
      editor: محمود إبراهيم زايد
      publisher: دار الوعي
      place: حلب
      year: 1369
  ids:
    openiti: 0303Nasai.TasmiyatManLamYarwi
  sources:
    - work: openiti
      at: 0303Nasai.TasmiyatManLamYarwi
      for:
        - author
    - work: shamela
      at: "5839"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-fihi-majlisan-min-imla-al-nasai
  name:
    ar: جزء فيه مجلسان من إملاء النسائي
    en: Juz fihi Majlisan min Imla al-Nasa'i
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8225
      editor: أبو اسحق الحويني الأثري
      publisher: دار ابن الجوزي
      year: 1415/1994
  ids:
    openiti: 0303Nasai.MajlisanMinImla
  sources:
    - work: openiti
      at: 0303Nasai.MajlisanMinImla
      for:
        - author
    - work: shamela
      at: "8225"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhikr-al-mudallisin
  name:
    ar: ذكر المدلسين
    en: Dhikr al-Mudallisin
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 25868
      editor: الشريف حاتم بن عارف العوني
      publisher: دار عالم الفوائد
      place: مكة المكرمة
      year: 1423
  ids:
    openiti: 0303Nasai.DhikrMudallisin
  sources:
    - work: openiti
      at: 0303Nasai.DhikrMudallisin
      for:
        - author
    - work: shamela
      at: "25868"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rasail-fi-ulum-al-hadith
  name:
    ar: رسائل في علوم الحديث
    en: Rasa'il fi Ulum al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 6004
      editor: جميل علي حسن
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1985 CE
  sources:
    - work: shamela
      at: "6004"
      for:
        - author
  review:
    status: model-labelled

- id: miat-hadith-saqita-min-sunan-al-nasai
  name:
    ar: مائة حديث ساقطة من سنن النسائي الكبرى المطبوع
    en: Mi'at Hadith Saqita min Sunan al-Nasa'i
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 8623
  relations:
    part-of:
      - al-sunan-al-kubra-al-nasai
  sources:
    - work: shamela
      at: "8623"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashyakhat-al-nasai
  name:
    ar: مشيخة النسائي
    en: Mashyakhat al-Nasa'i
  genres:
    - biography
  prominence: 1
  aliases:
    popular-name:
      - تسمية الشيوخ
  editions:
    - shamela: 25946
      editor: الشريف حاتم بن عارف العوني
      publisher: دار عالم الفوائد
      place: مكة المكرمة
      year: 1423
      volumes: 1
  ids:
    openiti: 0303Nasai.TasmiyatMashayikh
  sources:
    - work: shamela
      at: "25946"
      for:
        - author
  review:
    status: model-labelled

- id: ishrat-al-nisa-li-al-nasai
  name:
    ar: عشرة النساء للنسائي
    en: Ishrat al-Nisa li-l-Nasa'i
    translit: ʻIshrat al-nisāʼ lil-Nasāʼī
  genres:
    - hadith-collections
  prominence: 2
  ids:
    openiti: 0303Nasai.CishratNisa
  note: A part of his al-Sunan al-Kubra that is also printed alone.
  sources:
    - work: tdv
      at: nesai
      for:
        - name
        - author
    - work: openiti
      at: 0303Nasai.CishratNisa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-al-nasai
  name:
    ar: تفسير النسائي
    en: Tafsir al-Nasa'i
    translit: Tafsīr al-Nasāʼī
  genres:
    - tafsir
  prominence: 2
  ids:
    openiti: 0303Nasai.Tafsir
  note: A part of his al-Sunan al-Kubra that is also printed alone.
  sources:
    - work: openiti
      at: 0303Nasai.Tafsir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: musnad-malik-li-al-nasai
  name:
    ar: مسند مالك للنسائي
    en: Musnad Malik li-l-Nasa'i
    translit: Musnad Mālik lil-Nasāʼī
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kashf
      at: 2/1685
      for:
        - name
        - author
    - work: hadiyya
      at: 1/56
      for:
        - name
        - author
  review:
    status: model-labelled

- id: musnad-ali-al-nasai
  name:
    ar: مسند علي للنسائي
    en: Musnad Ali li-l-Nasa'i
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kashf
      at: 2/1684
      for:
        - name
        - author
  review:
    status: model-labelled

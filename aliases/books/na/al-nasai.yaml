- id: sunan-al-nasai
  name:
    ar: سنن النسائي
    en: Sunan al-Nasa'i
    translit: Sunan al-Nasāʼī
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
      publisher: المصرية
      canonical: true
      reason: The Egyptian printing, whose pages and added hadith numbers are usually cited.
    - shamela: 1339
      publisher: الرسالة
  relations:
    selection-from:
      - al-sunan-al-kubra-al-nasai
  ids:
    openiti: 0303Nasai.SunanSughra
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
      publisher: الرسالة
  ids:
    openiti: 0303Nasai.SunanKubra
  review:
    status: model-labelled

- id: amal-al-yawm-wa-al-layla-al-nasai
  name:
    ar: عمل اليوم والليلة
    en: Amal al-Yawm wa al-Layla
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
  relations:
    part-of:
      - al-sunan-al-kubra-al-nasai
  ids:
    openiti: 0303Nasai.CamalYawmWaLayla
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
  relations:
    part-of:
      - al-sunan-al-kubra-al-nasai
  ids:
    openiti: 0303Nasai.KhasaisAmirMumininCali
  review:
    status: model-labelled

- id: al-duafa-wa-al-matrukun-al-nasai
  name:
    ar: الضعفاء والمتروكون
    en: al-Du'afa wa al-Matrukun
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
  ids:
    openiti: 0303Nasai.DucafaWaMatrukin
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
  relations:
    part-of:
      - al-sunan-al-kubra-al-nasai
  ids:
    openiti: 0303Nasai.FadailSahaba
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
  relations:
    part-of:
      - al-sunan-al-kubra-al-nasai
  ids:
    openiti: 0303Nasai.FadailQuran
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
  ids:
    openiti: 0303Nasai.Ighrab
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
      publisher: مكتبة المنار
  ids:
    openiti: 0303Nasai.Tabaqat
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
  relations:
    part-of:
      - al-sunan-al-kubra-al-nasai
  ids:
    openiti: 0303Nasai.Nucut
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
  relations:
    part-of:
      - al-sunan-al-kubra-al-nasai
  ids:
    openiti: 0303Nasai.Wafat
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
  ids:
    openiti: 0303Nasai.TasmiyatFuqahaAmsar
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
  ids:
    openiti: 0303Nasai.TasmiyatManLamYarwi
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
  ids:
    openiti: 0303Nasai.MajlisanMinImla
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
  ids:
    openiti: 0303Nasai.DhikrMudallisin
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
  ids:
    openiti: 0303Nasai.TasmiyatMashayikh
  review:
    status: model-labelled

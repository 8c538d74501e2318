- id: fath-al-majid
  name:
    ar: فتح المجيد شرح كتاب التوحيد
    en: Fath al-Majid
    translit: Fatḥ al-Majīd sharḥ Kitāb al-Tawḥīd
  genres:
    - creed
  prominence: 4
  aliases:
    short-title:
      - فتح المجيد
    english-title:
      - Divine Triumph
    english-gloss:
      - The Victory of the Glorious
  translations:
    - language: ur
      title: ہدایۃ المستفید
  editions:
    - shamela: 2386
      editor: محمد حامد الفقي
      publisher: مطبعة السنة المحمدية
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  ids:
    openiti: 1285IbnHasanAlShaykh.FathMajid
  review:
    status: model-labelled

- id: qurrat-uyun-al-muwahhidin
  name:
    ar: قرة عيون الموحدين
    en: Qurrat Uyun al-Muwahhidin
  genres:
    - creed
  prominence: 2
  aliases:
    full-title:
      - قرة عيون الموحدين في تحقيق دعوة الأنبياء والمرسلين
  editions:
    - shamela: 11334
      editor: بشير محمد عيون
      publisher: مكتبة المؤيد
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled

- id: al-iman-wa-al-radd-ala-ahl-al-bida
  name:
    ar: الإيمان والرد على أهل البدع
    en: al-Iman wa-l-Radd ala Ahl al-Bida
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 9841
  ids:
    openiti: 1285IbnHasanAlShaykh.Iman
  review:
    status: model-labelled

- id: al-matlab-al-hamid
  name:
    ar: المطلب الحميد في بيان مقاصد التوحيد
    en: al-Matlab al-Hamid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8555
      publisher: دار الهداية
  ids:
    openiti: 1285IbnHasanAlShaykh.MatlabHamid
  review:
    status: model-labelled

- id: al-mawrid-al-adhb-al-zulal
  name:
    ar: المورد العذب الزلال في كشف شبه أهل الضلال
    en: al-Mawrid al-Adhb al-Zulal
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8571
  ids:
    openiti: 1285IbnHasanAlShaykh.MawridCadhbZulal
  review:
    status: model-labelled

- id: bayan-al-mahajja
  name:
    ar: بيان المحجة في الرد على اللجة
    en: Bayan al-Mahajja
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11073
  review:
    status: model-labelled

- id: bayan-kalimat-al-tawhid
  name:
    ar: بيان كلمة التوحيد والرد على الكشميري عبد المحمود
    en: Bayan Kalimat al-Tawhid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11074
  ids:
    openiti: 1285IbnHasanAlShaykh.BayanKalimatTawhid
  review:
    status: model-labelled

- id: rasail-wa-fatawa-abd-al-rahman-ibn-hasan
  name:
    ar: رسائل وفتاوى عبد الرحمن بن حسن
    en: Rasa'il wa-Fatawa Abd al-Rahman ibn Hasan
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 11211
      publisher: دار العاصمة
  ids:
    openiti: 1285IbnHasanAlShaykh.RasailWaFatawa
  review:
    status: model-labelled

- id: kashf-ma-alqahu-iblis
  name:
    ar: كشف ما ألقاه إبليس من البهرج والتلبيس على قلب داود بن جرجيس
    en: Kashf ma Alqahu Iblis
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11354
      editor: عبد العزيز بن عبد الله الزير آل حمد
  ids:
    openiti: 1285IbnHasanAlShaykh.KashfMaAlqahuIblis
  review:
    status: model-labelled

- id: masail-wa-fatawa-najdiyya
  name:
    ar: مسائل وفتاوى نجدية
    en: Masa'il wa-Fatawa Najdiyya
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 11573
  ids:
    openiti: 1285IbnHasanAlShaykh.MasailWaFatawaNajdiyya
  review:
    status: model-labelled

- id: maqamat-abd-al-rahman-ibn-hasan
  name:
    ar: مقامات عبد الرحمن بن حسن
    en: Maqamat Abd al-Rahman ibn Hasan
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 8561
  ids:
    openiti: 1285IbnHasanAlShaykh.Maqamat
  review:
    status: model-labelled

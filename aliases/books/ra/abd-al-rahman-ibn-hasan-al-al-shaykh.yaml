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
      place: القاهرة
      year: 1377/1957
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  ids:
    openiti: 1285IbnHasanAlShaykh.FathMajid
  sources:
    - work: hadiyya
      at: 1/558
      for:
        - author
    - work: kahhala
      at: 5/135
      for:
        - name
        - author
    - work: zirikli
      at: عبد الرحمن بن الحسن
      for:
        - name
        - author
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
      place: الطائف
      year: 1411/1990
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  sources:
    - work: shamela
      at: "11334"
      for:
        - author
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
      publisher: دار العاصمة
      place: الرياض
  ids:
    openiti: 1285IbnHasanAlShaykh.Iman
  sources:
    - work: kahhala
      at: 5/135
      for:
        - name
        - author
    - work: zirikli
      at: عبد الرحمن بن الحسن
      for:
        - name
        - author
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
      year: 1411/1991
  ids:
    openiti: 1285IbnHasanAlShaykh.MatlabHamid
  sources:
    - work: openiti
      at: 1285IbnHasanAlShaykh.MatlabHamid
      for:
        - author
    - work: shamela
      at: "8555"
      for:
        - name
        - author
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
      publisher: دار العاصمة
      place: الرياض
  ids:
    openiti: 1285IbnHasanAlShaykh.MawridCadhbZulal
  sources:
    - work: openiti
      at: 1285IbnHasanAlShaykh.MawridCadhbZulal
      for:
        - author
    - work: shamela
      at: "8571"
      for:
        - name
        - author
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
      publisher: دار العاصمة
      place: الرياض
      year: 1349
  sources:
    - work: shamela
      at: "11073"
      for:
        - name
        - author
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
      publisher: دار العاصمة
      place: الرياض
  ids:
    openiti: 1285IbnHasanAlShaykh.BayanKalimatTawhid
  sources:
    - work: openiti
      at: 1285IbnHasanAlShaykh.BayanKalimatTawhid
      for:
        - author
    - work: shamela
      at: "11074"
      for:
        - name
        - author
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
      place: الرياض
  ids:
    openiti: 1285IbnHasanAlShaykh.RasailWaFatawa
  sources:
    - work: openiti
      at: 1285IbnHasanAlShaykh.RasailWaFatawa
      for:
        - author
    - work: shamela
      at: "11211"
      for:
        - author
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
      publisher: دار العاصمة
      year: 1285
  ids:
    openiti: 1285IbnHasanAlShaykh.KashfMaAlqahuIblis
  sources:
    - work: openiti
      at: 1285IbnHasanAlShaykh.KashfMaAlqahuIblis
      for:
        - author
    - work: shamela
      at: "11354"
      for:
        - name
        - author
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
      publisher: دار العاصمة
      place: الرياض
  ids:
    openiti: 1285IbnHasanAlShaykh.MasailWaFatawaNajdiyya
  sources:
    - work: openiti
      at: 1285IbnHasanAlShaykh.MasailWaFatawaNajdiyya
      for:
        - author
    - work: shamela
      at: "11573"
      for:
        - name
        - author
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
      publisher: مكتبة دار الهداية
      place: الرياض
  ids:
    openiti: 1285IbnHasanAlShaykh.Maqamat
  sources:
    - work: openiti
      at: 1285IbnHasanAlShaykh.Maqamat
      for:
        - author
  review:
    status: model-labelled

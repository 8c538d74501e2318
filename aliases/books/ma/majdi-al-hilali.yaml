- id: ayyaman-madudat
  name:
    ar: أياما معدودات
    en: Ayyaman Ma'dudat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36400
  review:
    status: model-labelled

- id: ayna-al-makhraj
  name:
    ar: أين المخرج فالصخرة أغلقت الغار
    en: Ayna al-Makhraj
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36401
      publisher: دار السراج
  review:
    status: model-labelled

- id: innahu-al-quran-sirr-nahdatina
  name:
    ar: إنه القرآن سر نهضتنا
    en: Innahu al-Qur'an Sirr Nahdatina
  genres:
    - piety
  prominence: 1
  aliases:
    full-title:
      - "إنه القرآن سر نهضتنا: كيف يمكن للقرآن أن ينهض بالأمة"
  editions:
    - shamela: 36399
      publisher: مؤسسة اقرأ
      place: القاهرة
      year: 1427/2006
  review:
    status: model-labelled

- id: al-ibtila-wa-kayfa-tastafid-minhu-al-daawat
  name:
    ar: الابتلاء وكيف تستفيد منه الدعوات
    en: al-Ibtila wa-Kayfa Tastafid minhu al-Da'awat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36394
      publisher: مؤسسة اقرأ
      place: القاهرة
      year: 1428/2007
  review:
    status: model-labelled

- id: al-tawazun-al-tarbawi
  name:
    ar: التوازن التربوي وأهميته لكل مسلم
    en: al-Tawazun al-Tarbawi
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36395
      publisher: دار السراج
      year: 1430/2009
  review:
    status: model-labelled

- id: al-jil-al-mawud-bi-al-nasr-wa-al-tamkin
  name:
    ar: الجيل الموعود بالنصر والتمكين
    en: al-Jil al-Maw'ud bi-l-Nasr wa-l-Tamkin
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 36396
      publisher: دار الأندلس الجديدة
      year: 1429/2008
  review:
    status: model-labelled

- id: al-awda-ila-al-quran
  name:
    ar: العودة إلى القرآن لماذا وكيف
    en: al-Awda ila al-Qur'an
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36397
  review:
    status: model-labelled

- id: al-quran-wa-awdat-al-majd
  name:
    ar: القرآن وعودة المجد
    en: al-Qur'an wa-Awdat al-Majd
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36398
  review:
    status: model-labelled

- id: tahqiq-al-wisal-bayna-al-qalb-wa-al-quran
  name:
    ar: تحقيق الوصال بين القلب والقرآن
    en: Tahqiq al-Wisal bayna al-Qalb wa-l-Qur'an
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36402
      publisher: مؤسسة اقرأ
      place: القاهرة
      year: 1429/2008
  review:
    status: model-labelled

- id: hatta-la-nakhsar-ramadan
  name:
    ar: حتى لا نخسر رمضان
    en: Hatta la Nakhsar Ramadan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36403
  review:
    status: model-labelled

- id: hattim-sanamak
  name:
    ar: حطم صنمك وكن عند نفسك صغيرا
    en: Hattim Sanamak
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36328
      publisher: مؤسسة اقرأ
      year: 1424/2004
  review:
    status: model-labelled

- id: haqiqat-al-ubudiyya
  name:
    ar: حقيقة العبودية
    en: Haqiqat al-Ubudiyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36404
      publisher: مؤسسة اقرأ
      place: القاهرة
  review:
    status: model-labelled

- id: risala-ila-akhi-fi-allah
  name:
    ar: رسالة إلى أخي في الله
    en: Risala ila Akhi fi Allah
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36405
      publisher: مؤسسة اقرأ
      place: القاهرة
  review:
    status: model-labelled

- id: sabran-al-yasir
  name:
    ar: صبرا آل ياسر
    en: Sabran Al Yasir
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36406
      publisher: مؤسسة اقرأ
      place: القاهرة
  review:
    status: model-labelled

- id: tawq-al-najat
  name:
    ar: طوق النجاة
    en: Tawq al-Najat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37587
      publisher: دار التوزيع والنشر الإسلامية
      year: 1413/1992
  review:
    status: model-labelled

- id: awdat-al-ruh-wa-yaqazat-al-iman
  name:
    ar: عودة الروح ويقظة الإيمان
    en: Awdat al-Ruh wa-Yaqazat al-Iman
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36407
      publisher: دار السراج
      year: 1430/2009
  review:
    status: model-labelled

- id: awdat-al-majd-wahm-am-haqiqa
  name:
    ar: عودة المجد وهم أم حقيقة
    en: Awdat al-Majd Wahm am Haqiqa
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 36409
      publisher: مؤسسة اقرأ
      place: القاهرة
      year: 1428/2007
  review:
    status: model-labelled

- id: kayfa-nuhibb-allah-wa-nashtaq-ilayhi
  name:
    ar: كيف نحب الله ونشتاق إليه
    en: Kayfa Nuhibb Allah wa-Nashtaq ilayhi
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36410
      publisher: مؤسسة اقرأ
      place: القاهرة
      year: 1428/2007
  review:
    status: model-labelled

- id: kayfa-nuhyi-qulubana-fi-ramadan
  name:
    ar: كيف نحيي قلوبنا في رمضان
    en: Kayfa Nuhyi Qulubana fi Ramadan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36411
      publisher: مؤسسة اقرأ
      place: القاهرة
      year: 1427/2006
  review:
    status: model-labelled

- id: kayfa-nughayyir-ma-bi-anfusina
  name:
    ar: كيف نغير ما بأنفسنا
    en: Kayfa Nughayyir ma bi-Anfusina
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37342
  review:
    status: model-labelled

- id: madha-bad-nahwa-nusra-haqiqiyya-li-filastin
  name:
    ar: ماذا بعد نحو نصرة حقيقية لفلسطين
    en: Madha Ba'd Nahwa Nusra Haqiqiyya li-Filastin
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 36412
  review:
    status: model-labelled

- id: madha-nurid-min-ramadan
  name:
    ar: ماذا نريد من رمضان
    en: Madha Nurid min Ramadan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36413
      publisher: دار التوزيع والنشر الإسلامية
  review:
    status: model-labelled

- id: nazarat-fi-al-tarbiya-al-imaniyya
  name:
    ar: نظرات في التربية الإيمانية
    en: Nazarat fi al-Tarbiya al-Imaniyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36414
  review:
    status: model-labelled

- id: hayya-bina-numin-saa
  name:
    ar: هيا بنا نؤمن ساعة
    en: Hayya bina Nu'min Sa'a
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36415
  review:
    status: model-labelled

- id: al-riaya-li-huquq-allah
  name:
    ar: الرعاية لحقوق الله
    en: al-Ri'aya li-Huquq Allah
    translit: al-Riʻāyah li-ḥuqūq Allāh
  genres:
    - sufism
    - piety
  prominence: 3
  aliases:
    short-title:
      - الرعاية
    english-gloss:
      - The Observance of the Rights of God
  ids:
    openiti: 0243HarithMuhasibi.Ricaya
  review:
    status: model-labelled

- id: risalat-al-mustarshidin
  name:
    ar: رسالة المسترشدين
    en: Risalat al-Mustarshidin
    translit: Risālat al-mustarshidīn
  genres:
    - sufism
    - piety
  prominence: 3
  aliases:
    english-title:
      - Treatise for the Seekers of Guidance
  editions:
    - shamela: 6871
      editor: عبد الفتاح أبو غدة
  ids:
    openiti: 0243HarithMuhasibi.RisalatMustarshidin
  review:
    status: model-labelled

- id: adab-al-nufus
  name:
    ar: آداب النفوس
    en: Adab al-Nufus
  genres:
    - sufism
    - piety
  prominence: 2
  editions:
    - shamela: 6853
      editor: عبد القادر أحمد عطا
      publisher: دار الجيل
  ids:
    openiti: 0243HarithMuhasibi.AdabNufus
  review:
    status: model-labelled

- id: fahm-al-quran
  name:
    ar: فهم القرآن
    en: Fahm al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    full-title:
      - فهم القرآن ومعانيه
  editions:
    - shamela: 5550
      editor: حسين القوتلي
      publisher: دار الكندي
  ids:
    openiti: 0243HarithMuhasibi.FahmQuran
  review:
    status: model-labelled

- id: al-tawahhum
  name:
    ar: التوهم
    en: al-Tawahhum
  genres:
    - piety
  prominence: 2
  aliases:
    full-title:
      - التوهم في وصف أحوال الآخرة
  translations:
    - language: fr
      title: Une vision humaine des fins dernières
  editions:
    - shamela: 21799
      publisher: مكتبة التراث الإسلامي
  ids:
    openiti: 0243HarithMuhasibi.Tawahhum
  review:
    status: model-labelled

- id: al-makasib-wa-al-wara-wa-al-shubha
  name:
    ar: المكاسب والورع والشبهة
    en: al-Makasib wa-l-Wara wa-l-Shubha
  genres:
    - piety
    - sufism
  prominence: 2
  aliases:
    short-title:
      - المكاسب
  editions:
    - shamela: 6230
      editor: نور سعيد
      publisher: دار الفكر اللبناني
  ids:
    openiti: 0243HarithMuhasibi.Makasib
  review:
    status: model-labelled

- id: mahiyyat-al-aql-wa-manahu
  name:
    ar: ماهية العقل ومعناه واختلاف الناس فيه
    en: Mahiyyat al-Aql wa-Ma'nahu
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - ماهية العقل
    popular-name:
      - مائية العقل
  editions:
    - shamela: 6492
      editor: حسين القوتلي
      publisher: دار الكندي
  ids:
    openiti: 0243HarithMuhasibi.MaiyyatCaql
  review:
    status: model-labelled

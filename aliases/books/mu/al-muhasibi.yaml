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
  sources:
    - work: kashf
      at: 2/1420
      for:
        - author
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
      publisher: مكتب المطبوعات الإسلامية
      place: حلب
      year: 1391/1971
  ids:
    openiti: 0243HarithMuhasibi.RisalatMustarshidin
  sources:
    - work: idah
      at: 1/569
      for:
        - name
        - author
    - work: hadiyya
      at: 1/264
      for:
        - name
        - author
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
      place: بيروت
  ids:
    openiti: 0243HarithMuhasibi.AdabNufus
  sources:
    - work: fihrist
      at: work_21487
      for:
        - name
        - author
    - work: openiti
      at: 0243HarithMuhasibi.AdabNufus
      for:
        - author
    - work: shamela
      at: "6853"
      for:
        - name
        - author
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
      year: 1398
  ids:
    openiti: 0243HarithMuhasibi.FahmQuran
  sources:
    - work: openiti
      at: 0243HarithMuhasibi.FahmQuran
      for:
        - author
    - work: shamela
      at: "5550"
      for:
        - name
        - author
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
      place: حلب
      volumes: 1
  ids:
    openiti: 0243HarithMuhasibi.Tawahhum
  sources:
    - work: shamela
      at: "21799"
      for:
        - name
        - author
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
      place: بيروت
      year: 1992 CE
  ids:
    openiti: 0243HarithMuhasibi.Makasib
  sources:
    - work: openiti
      at: 0243HarithMuhasibi.Makasib
      for:
        - author
    - work: shamela
      at: "6230"
      for:
        - name
        - author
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
      year: 1398
  ids:
    openiti: 0243HarithMuhasibi.MaiyyatCaql
  sources:
    - work: openiti
      at: 0243HarithMuhasibi.MaiyyatCaql
      for:
        - author
    - work: shamela
      at: "6492"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wasaya-li-al-muhasibi
  name:
    ar: الوصايا للمحاسبي
    en: al-Wasaya li-l-Muhasibi
    translit: al-Waṣāyā lil-Muḥāsibī
  genres:
    - sufism
  prominence: 2
  ids:
    openiti: 0243HarithMuhasibi.Wasaya
  sources:
    - work: openiti
      at: 0243HarithMuhasibi.Wasaya
      for:
        - name
        - author
  review:
    status: model-labelled

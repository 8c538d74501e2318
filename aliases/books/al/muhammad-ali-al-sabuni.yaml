- id: safwat-al-tafasir
  name:
    ar: صفوة التفاسير
    en: Safwat al-Tafasir
    translit: Ṣafwat al-tafāsīr
  genres:
    - tafsir
  prominence: 4
  aliases:
    english-gloss:
      - The Choicest of Commentaries
  translations:
    - language: tr
      title: Tefsirlerin Özü
  editions:
    - shamela: 8967
      publisher: دار الصابوني
      place: القاهرة
      year: 1417/1997
      volumes: 1
  ids:
    openiti: 1442MuhammadCaliSabuni.SafwatTafasir
  review:
    status: model-labelled

- id: rawai-al-bayan
  name:
    ar: روائع البيان تفسير آيات الأحكام
    en: Rawa'i al-Bayan
    translit: Rawāʼiʻ al-bayān tafsīr āyāt al-aḥkām
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - روائع البيان
  translations:
    - language: tr
      title: Ahkâm Tefsiri
  editions:
    - shamela: 12347
      publisher: مكتبة الغزالي
      place: دمشق
      year: 1400/1980
      volumes: 2
  review:
    status: model-labelled

- id: mukhtasar-tafsir-ibn-kathir-al-sabuni
  name:
    ar: مختصر تفسير ابن كثير
    en: Mukhtasar Tafsir Ibn Kathir
    translit: Mukhtaṣar Tafsīr Ibn Kathīr
  role: abridger
  genres:
    - tafsir
  prominence: 3
  editions:
    - shamela: 21549
      publisher: دار القرآن الكريم
      place: بيروت
      year: 1402/1981
      volumes: 3
  relations:
    abridgement-of:
      - tafsir-ibn-kathir
  ids:
    openiti: 1442MuhammadCaliSabuni.MukhtasarTafsirIbnKathir
  review:
    status: model-labelled

- id: al-tafsir-wa-al-mufassirun
  name:
    ar: التفسير والمفسرون
    en: al-Tafsir wa-l-Mufassirun
    translit: al-Tafsīr wa-al-mufassirūn
  genres:
    - quranic-sciences
  prominence: 3
  editions:
    - shamela: 12393
      publisher: مكتبة وهبة
      place: القاهرة
      volumes: 3
  review:
    status: model-labelled

- id: tafsir-ibn-arabi-li-al-quran-haqiqatuhu-wa-khataruhu
  name:
    ar: تفسير ابن عربي للقرآن حقيقته وخطره
    en: Tafsir Ibn Arabi li-l-Qur'an Haqiqatuhu wa-Khataruhu
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 10089
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

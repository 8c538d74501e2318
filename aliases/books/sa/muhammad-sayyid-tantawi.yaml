- id: al-tafsir-al-wasit-tantawi
  name:
    ar: التفسير الوسيط للقرآن الكريم
    en: al-Tafsir al-Wasit li-l-Qur'an al-Karim
    translit: al-Tafsīr al-wasīṭ lil-Qurʼān al-karīm
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - التفسير الوسيط
    popular-name:
      - تفسير طنطاوي
  editions:
    - shamela: 23590
      publisher: دار نهضة مصر
      place: القاهرة
      year: 1997-1998 CE
  ids:
    openiti: 1431MuhammadSayyidTantawi.TafsirWasit
  review:
    status: model-labelled

- id: al-quran-yatahadda
  name:
    ar: القرآن يتحدى
    en: al-Qur'an Yatahadda
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 8871
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1404
  review:
    status: model-labelled

- id: al-tafsir-al-wasit-tantawi
  name:
    ar: التفسير الوسيط للقرآن الكريم
    en: al-Tafsir al-Wasit lil-Qur'an al-Karim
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
  review:
    status: model-labelled

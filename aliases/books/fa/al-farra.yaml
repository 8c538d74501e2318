- id: maani-al-quran-al-farra
  name:
    ar: معاني القرآن
    en: Ma'ani al-Qur'an
    translit: Maʻānī al-Qurʼān
  genres:
    - tafsir
    - grammar
  prominence: 4
  aliases:
    english-gloss:
      - The Meanings of the Quran
  editions:
    - shamela: 23634
      publisher: الدار المصرية للتأليف والترجمة
  ids:
    openiti: 0207IbnZiyadFarra.MacaniQuran
  review:
    status: model-labelled

- id: kitab-fihi-lughat-al-quran
  name:
    ar: كتاب فيه لغات القرآن
    en: Kitab fihi Lughat al-Qur'an
  genres:
    - quranic-sciences
    - philology
  prominence: 1
  aliases:
    short-title:
      - لغات القرآن
  editions:
    - shamela: 14261
  ids:
    openiti: 0207IbnZiyadFarra.LughatQuran
  review:
    status: model-labelled

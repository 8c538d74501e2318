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
      editor: أحمد يوسف النجاتي ومحمد علي النجار وعبد الفتاح إسماعيل الشلبي
      publisher: الدار المصرية للتأليف والترجمة
  ids:
    openiti: 0207IbnZiyadFarra.MacaniQuran
  sources:
    - work: hadiyya
      at: 2/514
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "73"
      for:
        - name
        - author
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
      editor: جابر بن عبد الله السريع
      year: 1435
  ids:
    openiti: 0207IbnZiyadFarra.LughatQuran
  sources:
    - work: idah
      at: 2/325
      for:
        - author
    - work: hadiyya
      at: 2/514
      for:
        - author
  review:
    status: model-labelled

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

- id: al-maqsur-wa-al-mamdud-li-abi-zakariyya-al-farra
  name:
    ar: المقصور والممدود لأبي زكريا الفراء
    en: al-Maqsur wa-l-Mamdud li-Abi Zakariyya al-Farra
    translit: al-Maqṣūr wa-al-mamdūd li-Abī Zakarīyā al-Farrāʼ
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 2/1461
      for:
        - name
        - author
    - work: hadiyya
      at: 2/514
      for:
        - name
        - author
    - work: kahhala
      at: 13/198
      for:
        - name
        - author
    - work: tdv
      at: ferra-yahya-b-ziyad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtilaf-ahl-al-kufa-wa-al-basra-wa-al-sham-fi-al-masahif
  name:
    ar: اختلاف أهل الكوفة والبصرة والشام في المصاحف
    en: Ikhtilaf Ahl al-Kufa wa-l-Basra wa-l-Sham fi al-Masahif
    translit: Ikhtilāf ahl al-Kūfah wa-al-Baṣrah wa-al-Shām fī al-maṣāḥif
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 13/198
      for:
        - name
        - author
    - work: tdv
      at: ferra-yahya-b-ziyad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hudud-al-irab-li-abi-zakariyya-al-farra
  name:
    ar: حدود الإعراب لأبي زكريا الفراء
    en: Hudud al-I'rab li-Abi Zakariyya al-Farra
    translit: Ḥudūd al-iʻrāb li-Abī Zakarīyā al-Farrāʼ
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 1/635
      for:
        - name
        - author
    - work: hadiyya
      at: 2/514
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mudhakkar-wa-al-muannath-li-abi-zakariyya-al-farra
  name:
    ar: المذكر والمؤنث لأبي زكريا الفراء
    en: al-Mudhakkar wa-l-Mu'annath li-Abi Zakariyya al-Farra
    translit: al-Mudhakkar wa-al-muʼannath li-Abī Zakarīyā al-Farrāʼ
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/514
      for:
        - name
        - author
    - work: tdv
      at: ferra-yahya-b-ziyad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-waqf-wa-al-ibtida-li-abi-zakariyya-al-farra
  name:
    ar: الوقف والابتداء لأبي زكريا الفراء
    en: al-Waqf wa-l-Ibtida li-Abi Zakariyya al-Farra
    translit: al-Waqf wa-al-ibtidāʼ li-Abī Zakarīyā al-Farrāʼ
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/514
      for:
        - name
        - author
    - work: idah
      at: 2/349
      for:
        - name
        - author
    - work: kahhala
      at: 13/198
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masadir-fi-al-quran
  name:
    ar: المصادر في القرآن
    en: al-Masadir fi al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 13/198
      for:
        - name
        - author
    - work: hadiyya
      at: 2/514
      for:
        - name
        - author
  review:
    status: model-labelled

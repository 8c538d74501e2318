- id: ma-yahtaj-ilayhi-al-sani-min-amal-al-handasa
  name:
    ar: ما يحتاج إليه الصانع من أعمال الهندسة
    en: Ma Yahtaj ilayhi al-Sani min A'mal al-Handasa
  genres:
    - exact-sciences
  prominence: 2
  review:
    status: model-labelled

- id: ma-yahtaju-ilayhi-al-ummal-wa-al-kuttab
  name:
    ar: ما يحتاج إليه العمال والكتاب من صناعة الحساب
    en: Ma Yahtaju Ilayhi al-Ummal wa-l-Kuttab min Sina'at al-Hisab
    translit: Mā yaḥtāju ilayhi al-ʻummāl wa-al-kuttāb min ṣināʻat al-ḥisāb
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    popular-name:
      - المنازل السبع
  sources:
    - work: hadiyya
      at: 2/56
      for:
        - name
        - author
    - work: kahhala
      at: 11/309
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-kitab-al-khuwarizmi
  name:
    ar: تفسير كتاب الخوارزمي في الجبر والمقابلة
    en: Tafsir Kitab al-Khuwarizmi fi al-Jabr wa-l-Muqabala
    translit: Tafsīr kitāb al-Khuwārizmī fī al-jabr wa-al-muqābalah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/55
      for:
        - author
    - work: kahhala
      at: 11/309
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kamil-fi-harakat-al-kawakib
  name:
    ar: الكامل في حركات الكواكب
    en: al-Kamil fi Harakat al-Kawakib
    translit: al-Kāmil fī ḥarakāt al-kawākib
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/56
      for:
        - author
    - work: kahhala
      at: 11/309
      for:
        - name
        - author
  review:
    status: model-labelled

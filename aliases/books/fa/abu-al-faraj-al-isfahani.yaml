- id: al-aghani
  name:
    ar: كتاب الأغاني
    en: Kitab al-Aghani
    translit: Kitāb al-Aghānī
  genres:
    - literature
    - poetry
  prominence: 4
  aliases:
    english-gloss:
      - The Book of Songs
      - The Great Book of Songs
  translations:
    - language: ru
      title: Книга песен
    - language: fr
      title: Musiques sur le fleuve
  editions:
    - publisher: دار الكتب المصرية
      place: القاهرة
      volumes: 24
    - publisher: مطبعة بولاق
      place: بولاق
      year: 1285
      volumes: 20
  ids:
    openiti: 0362AbuFarajIsbahani.Aghani
  sources:
    - work: kashf
      at: 1/129
      for:
        - name
        - author
    - work: hadiyya
      at: 1/681
      for:
        - name
        - author
    - work: kahhala
      at: 7/78
      for:
        - name
        - author
    - work: zirikli
      at: أبو الفرح الأصبهاني
      for:
        - name
        - author
    - work: fihrist
      at: work_374
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqatil-al-talibiyyin
  name:
    ar: مقاتل الطالبيين
    en: Maqatil al-Talibiyyin
    translit: Maqātil al-Ṭālibīyīn
  genres:
    - history
    - biography
  prominence: 3
  aliases:
    english-gloss:
      - The Killings of the Talibids
      - The Martyrdoms of the Talibids
  editions:
    - shamela: 12404
      editor: السيد أحمد صقر
      publisher: دار المعرفة
      place: بيروت
  ids:
    openiti: 0362AbuFarajIsbahani.MaqatilTalibiyyin
  sources:
    - work: kahhala
      at: 7/78
      for:
        - name
        - author
    - work: zirikli
      at: أبو الفرح الأصبهاني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ima-al-shawair
  name:
    ar: الإماء الشواعر
    en: al-Ima al-Shawa'ir
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 9221
      editor: جليل العطية
      publisher: دار النضال
      place: بيروت
      year: 1404/1984
      volumes: 1
  ids:
    openiti: 0362AbuFarajIsbahani.ImaShawacir
  sources:
    - work: kashf
      at: 1/161
      for:
        - name
        - author
    - work: hadiyya
      at: 1/681
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-diyarat-abu-al-faraj-al-isfahani
  name:
    ar: الديارات
    en: al-Diyarat
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 725
  ids:
    openiti: 0362AbuFarajIsbahani.Diyarat
  sources:
    - work: hadiyya
      at: 1/681
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-ghuraba
  name:
    ar: أدب الغرباء
    en: Adab al-Ghuraba
    translit: Adab al-ghurabāʼ
  attribution: disputed
  attribution_note: Some modern scholars doubt that it is his.
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0362AbuFarajIsbahani.AdabGhuraba
  sources:
    - work: kashf
      at: 1/43
      for:
        - name
        - author
    - work: hadiyya
      at: 1/681
      for:
        - name
        - author
    - work: openiti
      at: 0362AbuFarajIsbahani.AdabGhuraba
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-jahza-al-barmaki
  name:
    ar: أخبار جحظة البرمكي
    en: Akhbar Jahza al-Barmaki
    translit: Akhbār Jaḥẓah al-Barmakī
  genres:
    - biography
  prominence: 1
  sources:
    - work: kashf
      at: 1/26
      for:
        - name
        - author
    - work: hadiyya
      at: 1/681
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-farq-wa-l-miyar-bayna-al-awghad-wa-l-ahrar
  name:
    ar: الفرق والمعيار بين الأوغاد والأحرار
    en: al-Farq wa-l-Mi'yar bayna al-Awghad wa-l-Ahrar
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/681
      for:
        - author
    - work: kashf
      at: 2/1256
      for:
        - author
  review:
    status: model-labelled

- id: jamharat-al-nasab-abu-al-faraj-al-isfahani
  name:
    ar: جمهرة النسب لأبي الفرج الأصفهاني
    en: Jamharat al-Nasab li-Abi al-Faraj al-Isfahani
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 7/78
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dawat-al-tujjar
  name:
    ar: دعوة التجار
    en: Da'wat al-Tujjar
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/681
      for:
        - name
        - author
    - work: kashf
      at: 1/756
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadil-wa-l-intisaf
  name:
    ar: التعديل والانتصاف في مآثر العرب ومثالبها
    en: al-Ta'dil wa-l-Intisaf fi Ma'athir al-Arab wa-Mathalibiha
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kashf
      at: 1/419
      for:
        - author
      says:
        name: التعديل في مآثر العرب وأمثالها
  review:
    status: model-labelled

- id: mujarrad-al-aghani-abu-al-faraj-al-isfahani
  name:
    ar: مجرد الأغاني
    en: Mujarrad al-Aghani
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/681
      for:
        - name
        - author
  review:
    status: model-labelled

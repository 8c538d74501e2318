- id: al-hujja-ibn-khalawayh
  name:
    ar: الحجة في القراءات السبع
    en: al-Hujja fi al-Qira'at al-Sab
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 26140
      editor: عبد العال سالم مكرم
      publisher: دار الشروق
      place: بيروت
      year: 1401
  ids:
    openiti: 0370IbnAhmadIbnKhalawayh.HujjaFiQiraatSabca
  sources:
    - work: hadiyya
      at: 1/306
      for:
        - author
  review:
    status: model-labelled

- id: irab-thalathin-sura
  name:
    ar: إعراب ثلاثين سورة من القرآن الكريم
    en: I'rab Thalathin Sura
  genres:
    - quranic-sciences
    - grammar
  prominence: 2
  aliases:
    short-title:
      - إعراب ثلاثين سورة
  editions:
    - shamela: 13237
      publisher: دار الكتب المصرية
      year: 1360/1941
  sources:
    - work: hadiyya
      at: 1/306
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "92"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: laysa-fi-kalam-al-arab
  name:
    ar: ليس في كلام العرب
    en: Laysa fi Kalam al-Arab
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 13239
      editor: أحمد عبد الغفور عطار
      year: 1399/1979
  ids:
    openiti: 0370IbnAhmadIbnKhalawayh.LaysaFiKalamCarab
  sources:
    - work: kashf
      at: 2/1454
      for:
        - author
    - work: ibn-al-nadim
      at: "92"
      for:
        - author
  review:
    status: model-labelled

- id: irab-al-qiraat-al-sab-wa-ilaluha
  name:
    ar: إعراب القراءات السبع وعللها
    en: I'rab al-Qira'at al-Sab wa-Ilaluha
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 31
      editor: العثيمين
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1413/1992
      volumes: 2
      canonical: true
      reason: The largest of the rows.
    - shamela: 3
      editor: أبو محمد الأسيوطي
      publisher: دار الكتب العلمية
      place: بيروت
  sources:
    - work: shamela
      at: "31"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jumal-fi-al-nahw-li-ibn-khalawayh
  name:
    ar: الجمل في النحو لابن خالويه
    en: al-Jumal fi al-Nahw li-Ibn Khalawayh
    translit: al-Jumal fī al-naḥw li-Ibn Khālawayh
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 1/602
      for:
        - name
        - author
    - work: hadiyya
      at: 1/306
      for:
        - name
        - author
    - work: kahhala
      at: 3/310
      for:
        - name
        - author
    - work: tdv
      at: ibn-haleveyh
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-mudhakkar-wa-l-muannath-ibn-khalawayh
  name:
    ar: كتاب المذكر والمؤنث لابن خالويه
    en: Kitab al-Mudhakkar wa-l-Mu'annath li-Ibn Khalawayh
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/306
      for:
        - name
        - author
    - work: kashf
      at: 2/1457
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-maqsurat-ibn-durayd-ibn-khalawayh
  name:
    ar: شرح مقصورة ابن دريد لابن خالويه
    en: Sharh Maqsurat Ibn Durayd li-Ibn Khalawayh
  genres:
    - philology
  prominence: 1
  relations:
    commentary-on:
      - maqsurat-ibn-durayd
  sources:
    - work: kahhala
      at: 3/310
      for:
        - name
        - author
    - work: hadiyya
      at: 1/306
      for:
        - author
    - work: tdv
      at: ibn-haleveyh
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-maqsur-wa-l-mamdud-ibn-khalawayh
  name:
    ar: كتاب المقصور والممدود لابن خالويه
    en: Kitab al-Maqsur wa-l-Mamdud li-Ibn Khalawayh
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/306
      for:
        - name
        - author
  review:
    status: model-labelled

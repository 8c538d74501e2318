- id: al-hujja-ibn-khalawayh
  name:
    ar: الحجة في القراءات السبع
    en: al-Hujja fi al-Qira'at al-Sab
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 26140
      publisher: دار الشروق
  ids:
    openiti: 0370IbnAhmadIbnKhalawayh.HujjaFiQiraatSabca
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
  ids:
    openiti: 0370IbnAhmadIbnKhalawayh.LaysaFiKalamCarab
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
      canonical: true
      reason: The largest of the rows.
    - shamela: 3
      publisher: العلمية
  review:
    status: model-labelled

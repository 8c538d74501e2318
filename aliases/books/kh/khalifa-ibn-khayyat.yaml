- id: tarikh-khalifa-ibn-khayyat
  name:
    ar: تاريخ خليفة بن خياط
    en: Tarikh Khalifa ibn Khayyat
    translit: Tārīkh Khalīfah ibn Khayyāṭ
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - تاريخ خليفة
  editions:
    - shamela: 6615
      editor: أكرم ضياء العمري
      publisher: دار القلم
      year: 1397
  ids:
    openiti: 0240IbnKhayyatCusfuri.Tarikh
  sources:
    - work: kahhala
      at: 4/108
      for:
        - author
  review:
    status: model-labelled

- id: tabaqat-khalifa-ibn-khayyat
  name:
    ar: طبقات خليفة بن خياط
    en: Tabaqat Khalifa ibn Khayyat
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - طبقات خليفة
  editions:
    - shamela: 8682
      editor: سهيل زكار
      publisher: دار الفكر
      year: 1414/1993
  ids:
    openiti: 0240IbnKhayyatCusfuri.Tabaqat
  sources:
    - work: kahhala
      at: 4/108
      for:
        - author
  review:
    status: model-labelled

- id: musnad-khalifa-ibn-khayyat
  name:
    ar: مسند خليفة بن خياط
    en: Musnad Khalifa ibn Khayyat
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 12863
      editor: أكرم ضياء العمري
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1405/1985
  ids:
    openiti: 0240IbnKhayyatCusfuri.Musnad
  sources:
    - work: openiti
      at: 0240IbnKhayyatCusfuri.Musnad
      for:
        - author
    - work: shamela
      at: "12863"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-qurra-li-khalifa-ibn-khayyat
  name:
    ar: طبقات القراء لخليفة بن خياط
    en: Tabaqat al-Qurra li-Khalifa ibn Khayyat
    translit: Ṭabaqāt al-qurrāʼ li-Khalīfah ibn Khayyāṭ
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/350
      for:
        - name
        - author
    - work: kahhala
      at: 4/108
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ajza-al-quran-wa-asharuhu-wa-asbauhu-wa-ayatuhu
  name:
    ar: أجزاء القرآن وأعشاره وأسباعه وآياته
    en: Ajza al-Qur'an wa-A'sharuhu wa-Asba'uhu wa-Ayatuhu
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 4/108
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shifa-fi-badi-al-iktifa
  name:
    ar: الشفاء في بديع الاكتفاء
    en: al-Shifa fi Badi al-Iktifa
  genres:
    - rhetoric
  prominence: 1
  editions:
    - shamela: 36073
      editor: محمود حسن أبو ناجي
      publisher: دار مكتبة الحياة
      place: بيروت
      year: 1403
      volumes: 1
  ids:
    openiti: 0859ShamsDinNawaji.ShifaFiBadicIktifa
  sources:
    - work: kashf
      at: 2/1054
      for:
        - name
        - author
    - work: hadiyya
      at: 2/200
      for:
        - name
        - author
    - work: kahhala
      at: 9/203
      for:
        - name
        - author
  review:
    status: model-labelled

- id: halbat-al-kumayt
  name:
    ar: حلبة الكميت
    en: Halbat al-Kumayt
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/687
      for:
        - name
        - author
    - work: hadiyya
      at: 2/200
      for:
        - name
        - author
    - work: kahhala
      at: 9/203
      for:
        - name
        - author
    - work: fihrist
      at: work_1420
      for:
        - name
        - author
  review:
    status: model-labelled

- id: marati-al-ghizlan
  name:
    ar: مراتع الغزلان في وصف الحسان من الغلمان
    en: Marati al-Ghizlan fi Wasf al-Hisan min al-Ghilman
    translit: Marātiʻ al-ghizlān fī waṣf al-ḥisān min al-ghilmān
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1650
      for:
        - name
        - author
    - work: hadiyya
      at: 2/201
      for:
        - name
        - author
    - work: kahhala
      at: 9/203
      for:
        - name
        - author
    - work: fihrist
      at: work_20025
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahil-al-gharib-li-al-nawaji
  name:
    ar: تأهيل الغريب للنواجي
    en: Ta'hil al-Gharib li-l-Nawaji
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: nevaci
      for:
        - name
        - author
    - work: fihrist
      at: work_3452
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uqud-al-laal
  name:
    ar: عقود اللآل في الموشحات والأزجال
    en: Uqud al-La'al fi al-Muwashshahat wa-l-Azjal
    translit: ʻUqūd al-laʼāl fī al-muwashshaḥāt wa-al-azjāl
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/200
      for:
        - name
        - author
    - work: idah
      at: 2/114
      for:
        - name
        - author
    - work: tdv
      at: nevaci
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-al-nawaji
  name:
    ar: ديوان النواجي
    en: Diwan al-Nawaji
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 9/203
      for:
        - author
    - work: tdv
      at: nevaci
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hujja-fi-sariqat-ibn-hijja
  name:
    ar: الحجة في سرقات ابن حجة
    en: al-Hujja fi Sariqat Ibn Hijja
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/200
      for:
        - name
        - author
    - work: kashf
      at: 1/631
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ghayth-al-munhamir-fima-yafaluhu-al-hajj-wa-l-mutamir
  name:
    ar: الغيث المنهمر فيما يفعله الحاج والمعتمر
    en: al-Ghayth al-Munhamir fima Yaf'aluhu al-Hajj wa-l-Mu'tamir
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/201
      for:
        - name
        - author
    - work: kashf
      at: 2/1214
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-mujalasa-fi-badi-al-mujanasa
  name:
    ar: روضة المجالسة في بديع المجانسة
    en: Rawdat al-Mujalasa fi Badi al-Mujanasa
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 9/203
      for:
        - name
        - author
    - work: hadiyya
      at: 2/200
      for:
        - author
  review:
    status: model-labelled

- id: al-usul-al-jamia-li-hukm-huruf-al-mudaraa
  name:
    ar: الأصول الجامعة لحكم حروف المضارعة
    en: al-Usul al-Jami'a li-Hukm Huruf al-Mudara'a
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/200
      for:
        - name
        - author
    - work: idah
      at: 1/92
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khal-al-idhar-fi-wasf-al-idhar
  name:
    ar: خلع العذار في وصف العذار
    en: Khal al-Idhar fi Wasf al-Idhar
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/200
      for:
        - name
        - author
    - work: idah
      at: 1/438
      for:
        - author
      says:
        name: خلع العذار
  review:
    status: model-labelled

- id: al-matali-al-shamsiyya-fi-al-madaih-al-nabawiyya
  name:
    ar: المطالع الشمسية في المدائح النبوية
    en: al-Matali al-Shamsiyya fi al-Mada'ih al-Nabawiyya
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/201
      for:
        - author
      says:
        name: المطالع البهية في المدائح النبوية
    - work: idah
      at: 2/497
      for:
        - author
      says:
        name: المطالع البهية في المدائح النبوية
  review:
    status: model-labelled

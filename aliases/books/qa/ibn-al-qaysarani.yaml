- id: dhakhirat-al-huffaz
  name:
    ar: ذخيرة الحفاظ
    en: Dhakhirat al-Huffaz
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 6060
      editor: عبد الرحمن الفريوائي
      publisher: دار السلف
      place: الرياض
      year: 1416/1996
      volumes: 5
  relations:
    selection-from:
      - al-kamil-fi-duafa-al-rijal
  ids:
    openiti: 0507IbnQaysarani.DhakhiratHuffaz
  sources:
    - work: hadiyya
      at: 2/82
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-huffaz-ibn-al-qaysarani
  name:
    ar: تذكرة الحفاظ
    en: Tadhkirat al-Huffaz
  genres:
    - takhrij
  prominence: 1
  aliases:
    popular-name:
      - أطراف أحاديث كتاب المجروحين لابن حبان
  editions:
    - shamela: 1578
      editor: حمدي عبد المجيد السلفي
      publisher: دار الصميعي
      place: الرياض
      year: 1415/1994
  sources:
    - work: shamela
      at: "1578"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: atraf-al-gharaib-wa-al-afrad
  name:
    ar: أطراف الغرائب والأفراد
    en: Atraf al-Ghara'ib wa-l-Afrad
  genres:
    - takhrij
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 6083
      editor: محمود محمد محمود حسن نصار والسيد يوسف
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1419/1998
      volumes: 5
  relations:
    study-of:
      - al-afrad-al-daraqutni
  ids:
    openiti: 0507IbnQaysarani.AtrafGharaib
  sources:
    - work: hadiyya
      at: 2/82
      for:
        - author
  review:
    status: model-labelled

- id: idah-al-ishkal
  name:
    ar: إيضاح الإشكال
    en: Idah al-Ishkal
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 5996
      editor: باسم الجوابرة
      publisher: مكتبة المعلا
      place: الكويت
      year: 1408
  ids:
    openiti: 0507IbnQaysarani.IdahIshkal
  sources:
    - work: hadiyya
      at: 2/82
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ansab-al-muttafiqa
  name:
    ar: الأنساب المتفقة
    en: al-Ansab al-Muttafiqa
  genres:
    - genealogy
  prominence: 2
  aliases:
    popular-name:
      - المؤتلف والمختلف
  editions:
    - shamela: 21552
      editor: دي يونج
      place: Leiden
    - shamela: 5794
      editor: كمال يوسف الحوت
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1411
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0507IbnQaysarani.AnsabMuttafiqa
  sources:
    - work: hadiyya
      at: 2/82
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sama-ibn-al-qaysarani
  name:
    ar: السماع
    en: al-Sama
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 6277
      editor: أبو الوفا المراغي
      publisher: وزارة الأوقاف
      place: القاهرة
  ids:
    openiti: 0507IbnQaysarani.Samac
  sources:
    - work: hadiyya
      at: 2/83
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manthur-min-al-hikayat-wa-al-sualat
  name:
    ar: المنثور من الحكايات والسؤالات
    en: al-Manthur min al-Hikayat wa-l-Su'alat
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 26876
      editor: جمال عزون
      publisher: مكتبة دار المنهاج
      year: 1430
  ids:
    openiti: 0507IbnQaysarani.Manthur
  sources:
    - work: hadiyya
      at: 2/83
      for:
        - author
  review:
    status: model-labelled

- id: masalat-al-tasmiya
  name:
    ar: مسألة التسمية
    en: Mas'alat al-Tasmiya
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 26591
      editor: عبد الله بن علي مرشد
      publisher: مكتبة الصحابة
      place: جدة
  ids:
    openiti: 0507IbnQaysarani.MasalatTasmiyya
  sources:
    - work: openiti
      at: 0507IbnQaysarani.MasalatTasmiyya
      for:
        - author
    - work: shamela
      at: "26591"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masalat-al-uluww-wa-al-nuzul-fi-al-hadith
  name:
    ar: مسألة العلو والنزول في الحديث
    en: Mas'alat al-Uluww wa-l-Nuzul fi al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 6002
      editor: صلاح الدين مقبول أحمد
      publisher: مكتبة ابن تيمية
      place: الكويت
  ids:
    openiti: 0507IbnQaysarani.MasalatCuluwwWaNuzul
  sources:
    - work: kashf
      at: 2/1662
      for:
        - name
        - author
  review:
    status: model-labelled

- id: marifat-al-tadhkira
  name:
    ar: معرفة التذكرة
    en: Ma'rifat al-Tadhkira
  genres:
    - hadith-defects
  prominence: 2
  aliases:
    full-title:
      - معرفة التذكرة في الأحاديث الموضوعة
  editions:
    - shamela: 6080
      editor: عماد الدين أحمد حيدر
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1406/1985
  ids:
    openiti: 0507IbnQaysarani.MacrifatTadhkira
  sources:
    - work: kahhala
      at: 10/98
      for:
        - name
        - author
  review:
    status: model-labelled

- id: atraf-al-kutub-al-sitta
  name:
    ar: أطراف الكتب الستة
    en: Atraf al-Kutub al-Sitta
    translit: Aṭrāf al-kutub al-sittah
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/116
      for:
        - name
        - author
    - work: kahhala
      at: 10/98
      for:
        - name
        - author
    - work: tdv
      at: ibnul-kayserani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hujja-ala-tarik-al-mahajja-li-ibn-al-qaysarani
  name:
    ar: الحجة على تارك المحجة لابن القيسراني
    en: al-Hujja ala Tarik al-Mahajja li-Ibn al-Qaysarani
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0507IbnQaysarani.HujjaCalaTarikMahajja
  sources:
    - work: hadiyya
      at: 2/82
      for:
        - name
        - author
    - work: openiti
      at: 0507IbnQaysarani.HujjaCalaTarikMahajja
      for:
        - name
        - author
  review:
    status: model-labelled

- id: safwat-al-tasawwuf
  name:
    ar: صفوة التصوف
    en: Safwat al-Tasawwuf
    translit: Ṣafwat al-taṣawwuf
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1079
      for:
        - name
        - author
    - work: hadiyya
      at: 2/82
      for:
        - name
        - author
    - work: kahhala
      at: 10/98
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawab-al-mutaannit-ala-al-bukhari
  name:
    ar: جواب المتعنت على البخاري
    en: Jawab al-Muta'annit ala al-Bukhari
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/82
      for:
        - name
        - author
    - work: kashf
      at: 1/608
      for:
        - name
        - author
  review:
    status: model-labelled

- id: daw-al-shumu
  name:
    ar: ضوء الشموع شرح المجموع
    en: Daw al-Shumu
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    short-title:
      - ضوء الشموع
  editions:
    - shamela: 32195
      editor: محمد محمود ولد محمد الأمين المسومي
      publisher: دار يوسف بن تاشفين
      year: 1426/2005
      volumes: 4
  relations:
    gloss-on:
      - al-majmu-li-muhammad-al-amir-al-kabir
  ids:
    openiti: 1232MuhammadSanbawiAmir.DawShumuc
  sources:
    - work: idah
      at: 2/74
      for:
        - author
    - work: hadiyya
      at: 2/358
      for:
        - author
    - work: kahhala
      at: 11/183
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nukhba-al-bahiyya
  name:
    ar: النخبة البهية في الأحاديث المكذوبة على خير البرية
    en: al-Nukhba al-Bahiyya
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 6079
      editor: زهير الشاويش
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1409/1988
  sources:
    - work: shamela
      at: "6079"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: thamar-al-thumam
  name:
    ar: ثمر الثمام شرح غاية الإحكام في آداب الفهم والإفهام
    en: Thamar al-Thumam
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 17091
      editor: عبد الله سليمان العتيق
      publisher: دار المنهاج
      year: 1430/2009
  ids:
    openiti: 1232MuhammadSanbawiAmir.SharhThumam
  sources:
    - work: idah
      at: 1/347
      for:
        - author
    - work: hadiyya
      at: 2/358
      for:
        - author
  review:
    status: model-labelled

- id: matla-al-nayyirayn
  name:
    ar: مطلع النيرين فيما يتعلق بالقدرتين
    en: Matla al-Nayyirayn fima Yata'allaqu bi-l-Qudratayn
    translit: Maṭlaʻ al-nayyirayn fīmā yataʻallaqu bi-al-qudratayn
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/358
      for:
        - name
        - author
    - work: idah
      at: 2/501
      for:
        - name
        - author
    - work: tdv
      at: el-emirul-kebir-es-sunbavi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-majmu-li-muhammad-al-amir-al-kabir
  name:
    ar: المجموع لمحمد الأمير الكبير
    en: al-Majmu li-Muhammad al-Amir al-Kabir
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/358
      for:
        - name
        - author
    - work: idah
      at: 2/437
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-surat-al-qadr-li-muhammad-al-amir-al-kabir
  name:
    ar: تفسير سورة القدر لمحمد الأمير الكبير
    en: Tafsir Surat al-Qadr li-Muhammad al-Amir al-Kabir
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/358
      for:
        - name
        - author
    - work: idah
      at: 1/307
      for:
        - name
        - author
    - work: kahhala
      at: 9/68
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iklil-fi-sharh-mukhtasar-khalil
  name:
    ar: الإكليل في شرح مختصر خليل
    en: al-Iklil fi Sharh Mukhtasar Khalil
  genres:
    - maliki-fiqh
  prominence: 2
  relations:
    commentary-on:
      - mukhtasar-khalil
  sources:
    - work: kahhala
      at: 11/183
      for:
        - name
        - author
    - work: idah
      at: 1/116
      for:
        - author
      says:
        name: الاكليل في شرح مختصر الشيخ الخليل
  review:
    status: model-labelled

- id: ithaf-al-ins-fi-al-farq-bayna-ism-al-jins-wa-alam-al-jins
  name:
    ar: إتحاف الإنس في الفرق بين اسم الجنس وعلم الجنس
    en: Ithaf al-Ins fi al-Farq bayna Ism al-Jins wa-Alam al-Jins
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/358
      for:
        - name
        - author
    - work: idah
      at: 1/15
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husn-al-dhikra-fi-shan-al-isra
  name:
    ar: حسن الذكرى في شأن الإسرا
    en: Husn al-Dhikra fi Sha'n al-Isra
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/358
      for:
        - name
        - author
    - work: idah
      at: 1/404
      for:
        - name
        - author
  review:
    status: model-labelled

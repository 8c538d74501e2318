- id: al-muwafaqat
  name:
    ar: الموافقات
    en: al-Muwafaqat
    translit: al-Muwāfaqāt
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    full-title:
      - الموافقات في أصول الشريعة
    english-title:
      - The Reconciliation of the Fundamentals of Islamic Law
    english-gloss:
      - The Concordances in the Principles of Islamic Law
  translations:
    - language: tr
      title: İslâmî İlimler Metodolojisi
  editions:
    - shamela: 11435
      editor: أبو عبيدة مشهور بن حسن آل سلمان
      publisher: دار ابن عفان
      year: 1417/1997
      volumes: 7
    - editor: عبد الله دراز
      publisher: المكتبة التجارية الكبرى
      place: القاهرة
      volumes: 4
  ids:
    openiti: 0790IbnMusaGharnatiShatibi.Muwafaqat
  sources:
    - work: kahhala
      at: 1/118
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-itisam
  name:
    ar: الاعتصام
    en: al-I'tisam
    translit: al-Iʻtiṣām
  genres:
    - creed
    - usul-al-fiqh
  prominence: 4
  aliases:
    english-gloss:
      - The Book of Holding Fast
  editions:
    - shamela: 36558
      editor: الشقير والحميد والصيني
      publisher: دار ابن الجوزي
      year: 1429/2008
      volumes: 3
      canonical: true
      reason: The fuller, critical edition.
    - shamela: 21720
      editor: سليم بن عيد الهلالي
      publisher: دار ابن عفان
      year: 1412/1992
      volumes: 2
  ids:
    openiti: 0790IbnMusaGharnatiShatibi.Ictisam
  sources:
    - work: kahhala
      at: 1/118
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqasid-al-shafiya
  name:
    ar: المقاصد الشافية في شرح الخلاصة الكافية
    en: al-Maqasid al-Shafiya
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - المقاصد الشافية
    popular-name:
      - شرح الشاطبي على الألفية
  editions:
    - shamela: 20562
      publisher: جامعة أم القرى
      place: مكة المكرمة
      year: 1428/2007
      volumes: 10
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  sources:
    - work: shamela
      at: "20562"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ifadat-wa-al-inshadat
  name:
    ar: الإفادات والإنشادات
    en: al-Ifadat wa-l-Inshadat
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 584
  ids:
    openiti: 0790IbnMusaGharnatiShatibi.Ifadat
  sources:
    - work: hadiyya
      at: 1/18
      for:
        - name
        - author
  review:
    status: model-labelled

- id: unwan-al-ittifaq
  name:
    ar: عنوان الاتفاق في علم الاشتقاق
    en: Unwan al-Ittifaq fi Ilm al-Ishtiqaq
    translit: ʻUnwān al-ittifāq fī ʻilm al-ishtiqāq
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/18
      for:
        - name
        - author
    - work: idah
      at: 2/127
      for:
        - name
        - author
    - work: kahhala
      at: 1/118
      for:
        - name
        - author
  review:
    status: model-labelled

- id: usul-al-nahw-abu-ishaq-al-shatibi
  name:
    ar: أصول النحو لأبي إسحاق الشاطبي
    en: Usul al-Nahw li-Abi Ishaq al-Shatibi
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/18
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-majalis-abu-ishaq-al-shatibi
  name:
    ar: كتاب المجالس لأبي إسحاق الشاطبي
    en: Kitab al-Majalis li-Abi Ishaq al-Shatibi
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/18
      for:
        - name
        - author
  review:
    status: model-labelled

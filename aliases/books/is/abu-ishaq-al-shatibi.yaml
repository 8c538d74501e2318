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
      publisher: دار ابن عفان
  ids:
    openiti: 0790IbnMusaGharnatiShatibi.Muwafaqat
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
      canonical: true
      reason: The fuller, critical edition.
    - shamela: 21720
      editor: الهلالي
      publisher: دار ابن عفان
  ids:
    openiti: 0790IbnMusaGharnatiShatibi.Ictisam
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
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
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
  review:
    status: model-labelled

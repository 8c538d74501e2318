- id: al-muwafaqat
  name:
    ar: الموافقات
    en: al-Muwafaqat
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    full-title:
      - الموافقات في أصول الشريعة
    english-title:
      - The Reconciliation of the Fundamentals of Islamic Law
  editions:
    - shamela: 11435
  review:
    status: model-labelled

- id: al-itisam
  name:
    ar: الاعتصام
    en: al-I'tisam
  genres:
    - creed
    - usul-al-fiqh
  prominence: 4
  editions:
    - shamela: 36558
      editor: الشقير والحميد والصيني
      canonical: true
      reason: The fuller, critical edition.
    - shamela: 21720
      editor: الهلالي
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

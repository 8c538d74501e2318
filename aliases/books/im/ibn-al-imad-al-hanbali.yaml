- id: shadharat-al-dhahab
  name:
    ar: شذرات الذهب في أخبار من ذهب
    en: Shadharat al-Dhahab
    translit: Shadharāt al-dhahab fī akhbār man dhahab
  genres:
    - biography
    - history
  prominence: 4
  aliases:
    short-title:
      - شذرات الذهب
    english-gloss:
      - Nuggets of Gold
      - Fragments of Gold
  editions:
    - shamela: 12398
      editor: محمود الأرناؤوط
      publisher: دار ابن كثير
  ids:
    openiti: 1089IbnCimad.Shadharat
  review:
    status: model-labelled

- id: mutiyat-al-aman
  name:
    ar: معطية الأمان من حنث الأيمان
    en: Mu'tiyat al-Aman
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12076
      editor: عبد الكريم بن صنيتان العمري
      publisher: المكتبة العصرية الذهبية
  ids:
    openiti: 1089IbnCimad.MuctiyatAman
  review:
    status: model-labelled

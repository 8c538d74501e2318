- id: nasb-al-raya
  name:
    ar: نصب الراية لأحاديث الهداية
    en: Nasb al-Raya
    translit: Naṣb al-rāyah li-aḥādīth al-Hidāyah
  genres:
    - takhrij
  prominence: 4
  aliases:
    short-title:
      - نصب الراية
    english-gloss:
      - Raising the Banner
  editions:
    - shamela: 11428
      editor: محمد عوامة
      publisher: مؤسسة الريان
  relations:
    study-of:
      - al-hidaya-al-marghinani
  ids:
    openiti: 0762IbnYusufZaylaci.NasbRaya
  review:
    status: model-labelled

- id: takhrij-ahadith-al-kashshaf
  name:
    ar: تخريج أحاديث الكشاف
    en: Takhrij Ahadith al-Kashshaf
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 8636
      editor: عبد الله بن عبد الرحمن السعد
      publisher: دار ابن خزيمة
  relations:
    study-of:
      - al-kashshaf
  ids:
    openiti: 0762IbnYusufZaylaci.TakhrijAhadith
  review:
    status: model-labelled

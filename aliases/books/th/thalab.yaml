- id: fasih-thalab
  name:
    ar: الفصيح
    en: al-Fasih
    translit: al-Faṣīḥ
  genres:
    - philology
  prominence: 3
  aliases:
    popular-name:
      - فصيح ثعلب
  editions:
    - shamela: 96608
      editor: عاطف مدكور
      publisher: دار المعارف
  ids:
    openiti: 0291IbnYahyaThaclab.Fasih
  review:
    status: model-labelled

- id: majalis-thalab
  name:
    ar: مجالس ثعلب
    en: Majalis Tha'lab
  genres:
    - philology
    - literature
  prominence: 2
  editions:
    - shamela: 605
  ids:
    openiti: 0291IbnYahyaThaclab.MajalisThaclab
  review:
    status: model-labelled

- id: qawaid-al-shir
  name:
    ar: قواعد الشعر
    en: Qawa'id al-Shi'r
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 3018
      editor: رمضان عبد التواب
      publisher: مكتبة الخانجي
  ids:
    openiti: 0291IbnYahyaThaclab.QawacidShicr
  review:
    status: model-labelled

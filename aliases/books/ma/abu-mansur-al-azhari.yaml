- id: tahdhib-al-lugha
  name:
    ar: تهذيب اللغة
    en: Tahdhib al-Lugha
    translit: Tahdhīb al-lughah
  genres:
    - dictionaries
  prominence: 4
  aliases:
    english-gloss:
      - The Refinement of the Language
  editions:
    - shamela: 7031
      editor: محمد عوض مرعب
      publisher: دار إحياء التراث العربي
  ids:
    openiti: 0370AbuMansurAzhari.TahdhibLugha
  review:
    status: model-labelled

- id: al-zahir-al-azhari
  name:
    ar: الزاهر في غريب ألفاظ الشافعي
    en: al-Zahir fi Gharib Alfaz al-Shafi'i
  genres:
    - dictionaries
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - الزاهر
  editions:
    - shamela: 11319
      editor: مسعد عبد الحميد السعدني
      publisher: دار الطلائع
  ids:
    openiti: 0370AbuMansurAzhari.ZahirFiGharibAlfazShafici
  review:
    status: model-labelled

- id: maani-al-qiraat
  name:
    ar: معاني القراءات
    en: Ma'ani al-Qira'at
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 8229
      publisher: مركز البحوث في كلية الآداب
  ids:
    openiti: 0370AbuMansurAzhari.MacaniQiraat
  review:
    status: model-labelled

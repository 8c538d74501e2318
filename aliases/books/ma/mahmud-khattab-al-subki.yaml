- id: al-manhal-al-adhb-al-mawrud
  name:
    ar: المنهل العذب المورود شرح سنن أبي داود
    en: al-Manhal al-Adhb al-Mawrud
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - المنهل العذب المورود
  editions:
    - shamela: 20764
      publisher: مطبعة الاستقامة
      place: القاهرة
      year: 1351-1353
      volumes: 10
  relations:
    commentary-on:
      - sunan-abi-dawud
  review:
    status: model-labelled

- id: al-din-al-khalis
  name:
    ar: الدين الخالص
    en: al-Din al-Khalis
  genres:
    - general-fiqh
  prominence: 2
  aliases:
    popular-name:
      - إرشاد الخلق إلى دين الحق
  editions:
    - shamela: 20907
      editor: أمين محمود خطاب
      publisher: المكتبة المحمودية السبكية
      year: 1397/1977
      volumes: 9
  sources:
    - work: kahhala
      at: 12/193
      for:
        - name
        - author
  review:
    status: model-labelled

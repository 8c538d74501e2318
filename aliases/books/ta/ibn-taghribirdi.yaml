- id: al-nujum-al-zahira
  name:
    ar: النجوم الزاهرة في ملوك مصر والقاهرة
    en: al-Nujum al-Zahira
    translit: al-Nujūm al-zāhirah fī mulūk Miṣr wa-al-Qāhirah
  genres:
    - history
  prominence: 4
  aliases:
    short-title:
      - النجوم الزاهرة
    english-title:
      - History of Egypt, 1382-1469 A.D.
    english-gloss:
      - The Shining Stars in the Kings of Egypt and Cairo
      - The Brilliant Stars
  editions:
    - shamela: 11988
      publisher: وزارة الثقافة والإرشاد القومي
  ids:
    openiti: 0874IbnTaghribirdi.NujumZahira
  review:
    status: model-labelled

- id: al-manhal-al-safi
  name:
    ar: المنهل الصافي والمستوفى بعد الوافي
    en: al-Manhal al-Safi
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - المنهل الصافي
  editions:
    - shamela: 23156
      editor: محمد محمد أمين
      publisher: الهيئة المصرية العامة للكتاب
  relations:
    continuation-of:
      - al-wafi-bi-al-wafayat
  ids:
    openiti: 0874IbnTaghribirdi.ManhalSafi
  review:
    status: model-labelled

- id: hawadith-al-duhur
  name:
    ar: حوادث الدهور في مدى الأيام والشهور
    en: Hawadith al-Duhur
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 9807
      editor: محمد كمال الدين عز الدين
      publisher: عالم الكتب
  relations:
    continuation-of:
      - al-suluk-al-maqrizi
  ids:
    openiti: 0874IbnTaghribirdi.HawadithDuhur
  review:
    status: model-labelled

- id: mawrid-al-latafa
  name:
    ar: مورد اللطافة في من ولي السلطنة والخلافة
    en: Mawrid al-Latafa
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 6669
      editor: نبيل محمد عبد العزيز أحمد
      publisher: دار الكتب المصرية
  ids:
    openiti: 0874IbnTaghribirdi.MawridLatafa
  review:
    status: model-labelled

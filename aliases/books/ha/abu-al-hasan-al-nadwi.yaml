- id: madha-khasira-al-alam
  name:
    ar: ماذا خسر العالم بانحطاط المسلمين
    en: Madha Khasira al-Alam
    translit: Mādhā khasira al-ʻālam bi-inḥiṭāṭ al-Muslimīn
  genres:
    - general
    - history
  prominence: 3
  aliases:
    short-title:
      - ماذا خسر العالم
    english-title:
      - Islam and the World
    english-gloss:
      - What the World Lost with the Decline of the Muslims
  translations:
    - language: ur
      title: انسانی دنیا پر مسلمانوں کے عروج و زوال کا اثر
    - language: tr
      title: Müslümanların Gerilemesiyle Dünya Neler Kaybetti
  editions:
    - shamela: 21575
      publisher: مكتبة الإيمان
      place: المنصورة
  ids:
    openiti: 1420AbuHasanNadwi.MadhaKhasaraCalam
  review:
    status: model-labelled

- id: al-sira-al-nabawiyya-al-nadwi
  name:
    ar: السيرة النبوية لأبي الحسن الندوي
    en: al-Sira al-Nabawiyya li-Abi al-Hasan al-Nadwi
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 9914
      editor: سيد عبد الماجد الغوري
      publisher: دار ابن كثير
      place: دمشق
      year: 1425/2004
  review:
    status: model-labelled

- id: qisas-al-nabiyyin
  name:
    ar: قصص النبيين للأطفال
    en: Qisas al-Nabiyyin
    translit: Qiṣaṣ al-nabīyīn lil-aṭfāl
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - قصص النبيين
  review:
    status: model-labelled

- id: rijal-al-fikr-wa-al-dawa
  name:
    ar: رجال الفكر والدعوة في الإسلام
    en: Rijal al-Fikr wa-l-Da'wa
    translit: Rijāl al-fikr wa-al-daʻwah fī al-Islām
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - رجال الفكر والدعوة
    popular-name:
      - تاريخ دعوت وعزيمت
    english-title:
      - Saviours of Islamic Spirit
  translations:
    - language: ur
      title: تاریخ دعوت و عزیمت
    - language: tr
      title: İslam Önderleri Tarihi
  review:
    status: model-labelled

- id: uridu-an-atahaddath-ila-al-ikhwan
  name:
    ar: أريد أن أتحدث إلى الإخوان
    en: Uridu an Atahaddath ila al-Ikhwan
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1387
  review:
    status: model-labelled

- id: ila-al-islam-min-jadid
  name:
    ar: إلى الإسلام من جديد
    en: Ila al-Islam min Jadid
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 37561
      publisher: دار القلم
      place: دمشق
      year: 1399/1979
  review:
    status: model-labelled

- id: al-islam-wa-al-hukm
  name:
    ar: الإسلام والحكم
    en: al-Islam wa-l-Hukm
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 17439
      publisher: المختار الإسلامي
      place: القاهرة
      year: 1398/1978
  review:
    status: model-labelled

- id: ridda-wa-la-aba-bakr-laha
  name:
    ar: ردة ولا أبا بكر لها
    en: Ridda wa-la Aba Bakr Laha
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 37637
      publisher: مكتبة السداوي
      place: القاهرة
      year: 1413/1992
  review:
    status: model-labelled

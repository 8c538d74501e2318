- id: afat-al-lisan-abu-faysal-al-badrani
  name:
    ar: آفات اللسان
    en: Afat al-Lisan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96241
  review:
    status: model-labelled

- id: ahkam-al-alfaz-wa-ahkam-al-talaq
  name:
    ar: أحكام الألفاظ وأحكام الطلاق والأيمان والنذور
    en: Ahkam al-Alfaz wa-Ahkam al-Talaq
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96242
  review:
    status: model-labelled

- id: ahkam-al-hajr-wa-al-hijra-fi-al-islam
  name:
    ar: أحكام الهجر والهجرة في الإسلام
    en: Ahkam al-Hajr wa-l-Hijra fi al-Islam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96243
  review:
    status: model-labelled

- id: al-qabaliyya-fi-mizan-al-shar
  name:
    ar: القبلية في ميزان الشرع وحقيقة تكافؤ النسب في الزواج
    en: al-Qabaliyya fi Mizan al-Shar
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96244
  review:
    status: model-labelled

- id: al-muslim-wa-huquq-al-akharin
  name:
    ar: المسلم وحقوق الآخرين
    en: al-Muslim wa-Huquq al-Akharin
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96245
  review:
    status: model-labelled

- id: al-wala-wa-al-bara-wa-al-ada-fi-al-islam
  name:
    ar: الولاء والبراء والعداء في الإسلام
    en: al-Wala wa-l-Bara wa-l-Ada fi al-Islam
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 96246
  review:
    status: model-labelled

- id: bast-al-qawl-wa-al-ishab
  name:
    ar: بسط القول والإسهاب في بيان حكم مودة المؤمن للكافر
    en: Bast al-Qawl wa-l-Ishab
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 96247
  review:
    status: model-labelled

- id: hukm-al-ghina-wa-al-maazif
  name:
    ar: حكم الغناء والمعازف وآلات الملاهي والمؤثرات الصوتية
    en: Hukm al-Ghina wa-l-Ma'azif
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96248
  review:
    status: model-labelled

- id: shifa-al-darar-bi-fahm-al-tawakkul
  name:
    ar: شفاء الضرر بفهم التوكل والقضاء والقدر
    en: Shifa al-Darar bi-Fahm al-Tawakkul
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 96249
  review:
    status: model-labelled

- id: fiqh-al-ibtila
  name:
    ar: فقه الابتلاء وأقدار الله المؤلمة
    en: Fiqh al-Ibtila
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96250
  review:
    status: model-labelled

- id: fiqh-al-dawa-ila-allah
  name:
    ar: فقه الدعوة إلى الله والأمر بالمعروف والنهي عن المنكر
    en: Fiqh al-Da'wa ila Allah
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 96251
  review:
    status: model-labelled

- id: maalim-al-tariq-ila-allah
  name:
    ar: معالم الطريق إلى الله
    en: Ma'alim al-Tariq ila Allah
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96252
  review:
    status: model-labelled

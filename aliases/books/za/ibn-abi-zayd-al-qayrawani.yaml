- id: risalat-ibn-abi-zayd
  name:
    ar: رسالة ابن أبي زيد القيرواني
    en: Risalat Ibn Abi Zayd al-Qayrawani
    translit: Risālat Ibn Abī Zayd al-Qayrawānī
  genres:
    - maliki-fiqh
  prominence: 4
  aliases:
    short-title:
      - الرسالة
    popular-name:
      - متن الرسالة
      - الرسالة الفقهية
      - باكورة السعد
      - الرسالة القيروانية
    english-gloss:
      - The Epistle of al-Qayrawani
  translations:
    - language: fr
      title: La Risâla, ou Épître sur les éléments du dogme et de la loi de l'Islam selon le rite mâlikite
  editions:
    - shamela: 11373
      canonical: true
      reason: The common text; the other row follows al-Tata'i's copy.
    - shamela: 1430
  ids:
    openiti: 0386IbnAbiZaydQayrawani.Risala
  review:
    status: model-labelled

- id: muqaddimat-risalat-ibn-abi-zayd
  name:
    ar: مقدمة رسالة ابن أبي زيد القيرواني
    en: Muqaddimat Risalat Ibn Abi Zayd al-Qayrawani
  genres:
    - creed
  prominence: 2
  aliases:
    full-title:
      - عقيدة السلف مقدمة أبي زيد القيرواني لكتابه الرسالة
    popular-name:
      - عقيدة ابن أبي زيد القيرواني
      - العقيدة القيروانية
  editions:
    - shamela: 97806
  relations:
    part-of:
      - risalat-ibn-abi-zayd
  review:
    status: model-labelled

- id: al-nawadir-wa-al-ziyadat
  name:
    ar: النوادر والزيادات
    en: al-Nawadir wa al-Ziyadat
    translit: al-Nawādir wa-al-ziyādāt
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    full-title:
      - النوادر والزيادات على ما في المدونة من غيرها من الأمهات
  editions:
    - shamela: 96257
      publisher: دار الغرب الإسلامي
  ids:
    openiti: 0386IbnAbiZaydQayrawani.NawadirWaZiyadat
  review:
    status: model-labelled

- id: al-jami-fi-al-sunan-wa-al-adab
  name:
    ar: الجامع في السنن والآداب والمغازي والتاريخ
    en: al-Jami fi al-Sunan wa-l-Adab
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 18260
  ids:
    openiti: 0386IbnAbiZaydQayrawani.JamicFiSunan
  review:
    status: model-labelled

- id: al-dhabb-an-madhhab-al-imam-malik
  name:
    ar: الذب عن مذهب الإمام مالك
    en: al-Dhabb an Madhhab al-Imam Malik
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 18606
  ids:
    openiti: 0386IbnAbiZaydQayrawani.DhabbCanMadhhabImamMalik
  review:
    status: model-labelled

- id: al-ikha-al-dini
  name:
    ar: الإخاء الديني ومجمع الأديان وموقف الإسلام
    en: al-Ikha al-Dini
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 115120
      publisher: مكتبة وهبة
      place: القاهرة
      year: 1401/1981
  review:
    status: model-labelled

- id: al-islam-wa-muwajahat-al-madhahib-al-haddama
  name:
    ar: الإسلام ومواجهة المذاهب الهدامة
    en: al-Islam wa-Muwajahat al-Madhahib al-Haddama
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 115121
      publisher: مكتبة وهبة
      place: القاهرة
      year: 1401/1981
  review:
    status: model-labelled

- id: al-fikr-al-islami-al-hadith-wa-silatuhu-bi-al-istimar-al-gharbi
  name:
    ar: الفكر الإسلامي الحديث وصلته بالاستعمار الغربي
    en: al-Fikr al-Islami al-Hadith wa-Silatuhu bi-l-Isti'mar al-Gharbi
  genres:
    - general
  prominence: 2
  editions:
    - shamela: 11756
      publisher: مكتبة وهبة
  review:
    status: model-labelled

- id: al-mubashshirun-wa-al-mustashriqun
  name:
    ar: المبشرون والمستشرقون في موقفهم من الإسلام
    en: al-Mubashshirun wa-l-Mustashriqun
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 36148
      publisher: مطبعة الأزهر
  review:
    status: model-labelled

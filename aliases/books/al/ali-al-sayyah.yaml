- id: ahadith-tazim-al-riba-ala-al-zina
  name:
    ar: أحاديث تعظيم الربا على الزنا
    en: Ahadith Ta'zim al-Riba ala al-Zina
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 14606
      publisher: دار ابن الجوزي
      year: 1430
  review:
    status: model-labelled

- id: ishkal-wa-jawabuhu-fi-hadith-umm-haram
  name:
    ar: إشكال وجوابه في حديث أم حرام بنت ملحان
    en: Ishkal wa-Jawabuhu fi Hadith Umm Haram
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 10814
      publisher: دار المحدث
      year: 1425
  review:
    status: model-labelled

- id: juhud-al-muhaddithin-fi-bayan-ilal-al-hadith
  name:
    ar: جهود المحدثين في بيان علل الحديث
    en: Juhud al-Muhaddithin fi Bayan Ilal al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 11140
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled

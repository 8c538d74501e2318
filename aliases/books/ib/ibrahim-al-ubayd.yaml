- id: ahadith-al-qiraa-al-warida-fi-salatay-al-zuhr-wa-al-asr
  name:
    ar: أحاديث القراءة الواردة في صلاتي الظهر والعصر
    en: Ahadith al-Qira'a al-Warida fi Salatay al-Zuhr wa-l-Asr
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12171
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
  review:
    status: model-labelled

- id: ahadith-al-qiraa-fi-salat-al-fajr
  name:
    ar: أحاديث القراءة في صلاة الفجر جمعا ودراسة
    en: Ahadith al-Qira'a fi Salat al-Fajr
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12137
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1421/2001
  review:
    status: model-labelled

- id: ijabat-al-dawa-wa-shurutuha
  name:
    ar: إجابة الدعوة وشروطها
    en: Ijabat al-Da'wa wa-Shurutuha
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 14544
      publisher: دار ابن الجوزي
      year: 1424
  review:
    status: model-labelled

- id: bahth-fi-ijabat-al-dawa
  name:
    ar: بحث في إجابة الدعوة
    en: Bahth fi Ijabat al-Da'wa
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 9047
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1421/2001
  review:
    status: model-labelled

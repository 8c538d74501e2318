- id: al-muyassar-fi-al-qiraat-al-arba-ashra
  name:
    ar: الميسر في القراءات الأربع عشرة
    en: al-Muyassar fi al-Qira'at al-Arba Ashra
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 1286
      editor: محمد كريم راجح
      publisher: دار الكلم الطيب
      place: دمشق
      year: 1420/2000
  review:
    status: model-labelled

- id: al-asfar-al-muqaddasa-inda-al-yahud
  name:
    ar: الأسفار المقدسة عند اليهود وأثرها في انحرافهم عرض ونقد
    en: al-Asfar al-Muqaddasa inda al-Yahud
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 8729
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1421/2001
  review:
    status: model-labelled

- id: mujaz-tarikh-al-yahud
  name:
    ar: موجز تاريخ اليهود والرد على بعض مزاعمهم الباطلة
    en: Mujaz Tarikh al-Yahud
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 3823
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

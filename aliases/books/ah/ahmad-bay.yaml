- id: mudhakkirat-ahmad-bay
  name:
    ar: مذكرات أحمد باي
    en: Mudhakkirat Ahmad Bay
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 13551
      editor: محمد العربي الزبيري
      publisher: الشركة الوطنية للنشر والتوزيع
      place: الجزائر
      year: 1981 CE
  ids:
    openiti: 1266AhmadBay.Mudhakkirat
  sources:
    - work: openiti
      at: 1266AhmadBay.Mudhakkirat
      for:
        - author
  review:
    status: model-labelled

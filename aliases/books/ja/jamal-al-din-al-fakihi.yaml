- id: sharh-kitab-al-hudud-fi-al-nahw
  name:
    ar: شرح كتاب الحدود في النحو
    en: Sharh Kitab al-Hudud fi al-Nahw
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 18280
      editor: المتولي رمضان أحمد الدميري
      publisher: مكتبة وهبة
      place: القاهرة
      year: 1414/1993
  ids:
    openiti: 0972IbnAhmadFakihi.SharhHududFiNahw
  sources:
    - work: openiti
      at: 0972IbnAhmadFakihi.SharhHududFiNahw
      for:
        - author
    - work: shamela
      at: "18280"
      for:
        - name
        - author
  review:
    status: model-labelled

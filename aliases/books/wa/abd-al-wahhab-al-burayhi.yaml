- id: tabaqat-sulaha-al-yaman
  name:
    ar: طبقات صلحاء اليمن
    en: Tabaqat Sulaha al-Yaman
  genres:
    - biography
  prominence: 1
  aliases:
    popular-name:
      - تاريخ البريهي
  editions:
    - shamela: 6641
      editor: عبد الله محمد الحبشي
      publisher: مكتبة الإرشاد
      place: صنعاء
  ids:
    openiti: 0904Burayhi.TabaqatSulahaYaman
  sources:
    - work: openiti
      at: 0904Burayhi.TabaqatSulahaYaman
      for:
        - author
    - work: shamela
      at: "6641"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tarikh-al-mansuri
  name:
    ar: التاريخ المنصوري
    en: al-Tarikh al-Mansuri
  genres:
    - history
  prominence: 2
  aliases:
    popular-name:
      - تلخيص الكشف والبيان في حوادث الزمان
  editions:
    - shamela: 6607
      editor: أبو العبد دودو
      publisher: مطبعة الحجاز
  sources:
    - work: shamela
      at: "6607"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-al-birzali
  name:
    ar: تاريخ البرزالي
    en: Tarikh al-Birzali
  genres:
    - history
  prominence: 2
  aliases:
    full-title:
      - المقتفي لتاريخ أبي شامة
  editions:
    - shamela: 28
      editor: تدمري
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 1161
      editor: العثيمين
  review:
    status: model-labelled

- id: tabaqat-al-hanabila
  name:
    ar: طبقات الحنابلة
    en: Tabaqat al-Hanabila
  genres:
    - biography
  prominence: 3
  editions:
    - shamela: 9543
      editor: محمد حامد الفقي
      canonical: true
      reason: Al-Fiqi's two-volume Cairo printing, long the one cited.
    - shamela: 1520
      editor: عبد الرحمن العثيمين
  review:
    status: model-labelled

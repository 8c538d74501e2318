- id: tabaqat-al-mufassirin-ahmad-ibn-muhammad-al-adnahwi
  name:
    ar: طبقات المفسرين
    en: Tabaqat al-Mufassirin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 6729
      editor: سليمان بن صالح الخزي
      publisher: مكتبة العلوم والحكم
      year: 1417/1997
  review:
    status: model-labelled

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
  ids:
    openiti: 0904Burayhi.TabaqatSulahaYaman
  review:
    status: model-labelled

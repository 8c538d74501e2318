- id: rawdat-al-taqrir
  name:
    ar: روضة التقرير في اختلاف القراءات بين الإرشاد والتيسير
    en: Rawdat al-Taqrir
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 145211
  ids:
    openiti: 0743Diwani.RawdatTaqrir
  review:
    status: model-labelled

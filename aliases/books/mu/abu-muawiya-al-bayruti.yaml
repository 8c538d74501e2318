- id: tarikh-naysabur-tabaqat-shuyukh-al-hakim
  name:
    ar: تاريخ نيسابور طبقة شيوخ الحاكم
    en: Tarikh Naysabur Tabaqat Shuyukh al-Hakim
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 1005
      editor: أبو معاوية مازن بن عبد الرحمن البحصلي البيروتي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1427
  review:
    status: model-labelled

- id: al-arbaun-al-mustakhraja-min-al-sihah
  name:
    ar: الأربعون المستخرجة من الصحاح من روايات المحمدين
    en: al-Arba'un al-Mustakhraja min al-Sihah
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29772
  ids:
    openiti: 0537IbnMuhammadTabasi.ArbacunaMustakhraja
  sources:
    - work: openiti
      at: 0537IbnMuhammadTabasi.ArbacunaMustakhraja
      for:
        - author
    - work: shamela
      at: "29772"
      for:
        - author
  review:
    status: model-labelled

- id: al-jawhar-al-nafis-fi-siyasat-al-rais
  name:
    ar: الجوهر النفيس في سياسة الرئيس
    en: al-Jawhar al-Nafis fi Siyasat al-Ra'is
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 9681
      publisher: مكتبة نزار مصطفى الباز
  ids:
    openiti: 0673IbnMansurIbnHaddad.JawharNafis
  review:
    status: model-labelled

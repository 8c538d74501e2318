- id: adab-al-khawass
  name:
    ar: أدب الخواص
    en: Adab al-Khawass
  genres:
    - literature
  prominence: 1
  aliases:
    full-title:
      - أدب الخواص في المختار من بلاغات قبائل العرب وأخبارها وأنسابها
  editions:
    - shamela: 12392
      publisher: دار اليمامة للبحث والترجمة والنشر
  ids:
    openiti: 0418WazirMaghribi.AdabKhawass
  review:
    status: model-labelled

- id: al-inas-bi-ilm-al-ansab
  name:
    ar: الإيناس بعلم الأنساب
    en: al-Inas bi-Ilm al-Ansab
  genres:
    - genealogy
  prominence: 1
  editions:
    - shamela: 492
  ids:
    openiti: 0418WazirMaghribi.Inas
  review:
    status: model-labelled

- id: al-siyasa-al-wazir-al-maghribi
  name:
    ar: السياسة
    en: al-Siyasa
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 7229
  ids:
    openiti: 0418WazirMaghribi.Siyasa
  review:
    status: model-labelled

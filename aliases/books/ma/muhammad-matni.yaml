- id: surat-al-qasas-dirasa-tahliliyya
  name:
    ar: سورة القصص دراسة تحليلية
    en: Surat al-Qasas Dirasa Tahliliyya
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 2125
  review:
    status: model-labelled

- id: dirasa-fi-nusus-al-asr-al-jahili
  name:
    ar: دراسة في نصوص العصر الجاهلي تحليل وتذوق
    en: Dirasa fi Nusus al-Asr al-Jahili
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 11184
      publisher: مكتبة المتنبي
      volumes: 1
  review:
    status: model-labelled

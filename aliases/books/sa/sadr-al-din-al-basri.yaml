- id: al-hamasa-al-basriyya
  name:
    ar: الحماسة البصرية
    en: al-Hamasa al-Basriyya
  genres:
    - poetry
    - literature
  prominence: 2
  editions:
    - shamela: 6901
      editor: مختار الدين أحمد
      publisher: عالم الكتب
  ids:
    openiti: 0659SadrDinBasri.Hamasa
  review:
    status: model-labelled

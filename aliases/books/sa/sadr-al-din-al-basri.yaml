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
      place: بيروت
  ids:
    openiti: 0659SadrDinBasri.Hamasa
  sources:
    - work: hadiyya
      at: 1/710
      for:
        - name
        - author
    - work: kahhala
      at: 7/165
      for:
        - name
        - author
  review:
    status: model-labelled

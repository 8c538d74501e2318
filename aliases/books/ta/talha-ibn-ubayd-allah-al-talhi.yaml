- id: jawahir-al-akhbar-talha-ibn-ubayd-allah-al-talhi
  name:
    ar: جواهر الأخبار لطلحة بن عبيد الله الطلحي
    en: Jawahir al-Akhbar li-Talha ibn Ubayd Allah al-Talhi
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 5/42
      for:
        - name
        - author
    - work: hadiyya
      at: 1/433
      for:
        - name
        - author
  review:
    status: model-labelled

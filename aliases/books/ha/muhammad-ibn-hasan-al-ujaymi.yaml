- id: qat-al-jidal-fi-ahkam-al-istiqbal
  name:
    ar: قطع الجدال في أحكام الاستقبال
    en: Qat al-Jidal fi Ahkam al-Istiqbal
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17851
      editor: يوسف محمد الصبيحي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 1156MuhammadCujaymi.QitacJidal
  sources:
    - work: openiti
      at: 1156MuhammadCujaymi.QitacJidal
      for:
        - author
    - work: shamela
      at: "17851"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-ibn-al-hakim-al-dimashqi
  name:
    ar: ديوان ابن الحكيم الدمشقي
    en: Diwan Ibn al-Hakim al-Dimashqi
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 1/43
      for:
        - author
      says:
        name: يعرف بديوان ابن الحكيم وتولى رئاسة كتاب محكمة الصالحية بدمشق
  review:
    status: model-labelled

- id: izalat-al-dahsh-wa-al-walah
  name:
    ar: إزالة الدهش والوله
    en: Izalat al-Dahsh wa-l-Walah
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 188
      editor: محمد ناصر الدين الألباني وزهير الشاويش
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1414
  review:
    status: model-labelled

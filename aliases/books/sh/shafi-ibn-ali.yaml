- id: al-fadl-al-mathur
  name:
    ar: الفضل المأثور من سيرة السلطان الملك المنصور
    en: al-Fadl al-Ma'thur
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 166
      editor: عمر عبد السلام تدمري
      publisher: المكتبة العصرية
      place: بيروت
      year: 1418/1998
  ids:
    openiti: 0730ShaficIbnCali.FadlMathur
  sources:
    - work: hadiyya
      at: 1/414
      for:
        - author
  review:
    status: model-labelled

- id: al-fadl-al-mathur
  name:
    ar: الفضل المأثور من سيرة السلطان الملك المنصور
    en: al-Fadl al-Ma'thur
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 166
  ids:
    openiti: 0730ShaficIbnCali.FadlMathur
  review:
    status: model-labelled

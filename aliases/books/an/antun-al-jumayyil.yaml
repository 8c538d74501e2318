- id: majallat-al-zuhur
  name:
    ar: مجلة الزهور المصرية
    en: Majallat al-Zuhur
  role: editor
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 36534
  review:
    status: model-labelled

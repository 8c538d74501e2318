- id: majallat-al-risala
  name:
    ar: مجلة الرسالة
    en: Majallat al-Risala
    translit: Majallat al-Risālah
  role: editor
  genres:
    - literature
  prominence: 3
  editions:
    - shamela: 29674
  review:
    status: model-labelled

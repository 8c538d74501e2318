- id: fihris-al-makhtutat-al-arabiyya-fi-al-maktaba-al-wataniyya-al-nimsawiyya
  name:
    ar: فهرس المخطوطات العربية في المكتبة الوطنية النمساوية
    en: Fihris al-Makhtutat al-Arabiyya fi al-Maktaba al-Wataniyya al-Nimsawiyya
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 133381
  review:
    status: model-labelled

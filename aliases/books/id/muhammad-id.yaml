- id: al-nahw-al-musaffa
  name:
    ar: النحو المصفى
    en: al-Nahw al-Musaffa
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 2099
      publisher: مكتبة الشباب
      year: 1971 CE
  review:
    status: model-labelled

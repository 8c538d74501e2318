- id: khitat-al-sham
  name:
    ar: خطط الشام
    en: Khitat al-Sham
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 37063
      publisher: مكتبة النوري
  ids:
    openiti: 1372KurdCali.KhitatSham
  review:
    status: model-labelled

- id: majallat-al-muqtabas
  name:
    ar: مجلة المقتبس
    en: Majallat al-Muqtabas
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 26523
  ids:
    openiti: 1372KurdCali.MajallatMuqtabas
  review:
    status: model-labelled

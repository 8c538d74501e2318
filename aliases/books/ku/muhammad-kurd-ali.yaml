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
      place: دمشق
      year: 1403/1983
      volumes: 6
  ids:
    openiti: 1372KurdCali.KhitatSham
  sources:
    - work: kahhala
      at: 10/162
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majallat-al-muqtabas
  name:
    ar: مجلة المقتبس
    en: Majallat al-Muqtabas
  role: editor
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 26523
  ids:
    openiti: 1372KurdCali.MajallatMuqtabas
  review:
    status: model-labelled

- id: matn-al-muwaththaq-min-umdat-al-muwaffaq
  name:
    ar: متن الموثق من عمدة الموفق
    en: Matn al-Muwaththaq min Umdat al-Muwaffaq
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 633
      editor: توفيق بن إبراهيم ضمرة
      publisher: دار عمار
      year: 1441/2020
  relations:
    versification-of:
      - umdat-al-fiqh
  review:
    status: model-labelled

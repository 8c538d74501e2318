- id: umdat-al-kuttab-wa-uddat-dhawi-al-albab
  name:
    ar: عمدة الكتاب وعدة ذوي الألباب
    en: Umdat al-Kuttab wa-Uddat Dhawi al-Albab
  attribution: disputed
  attribution_note: It is also said to have been written for al-Mu'izz, or by his son Tamim.
  genres:
    - other-sciences
  prominence: 2
  editions:
    - shamela: 36086
      publisher: مجمع البحوث الإسلامية
      year: 1409
      volumes: 1
  ids:
    openiti: 0454IbnBadisSanhaji.CumdatKuttab
  review:
    status: model-labelled

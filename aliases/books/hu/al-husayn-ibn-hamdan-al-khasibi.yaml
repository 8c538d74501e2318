- id: al-hidaya-al-kubra
  name:
    ar: الهداية الكبرى
    en: al-Hidaya al-Kubra
    translit: al-Hidāyah al-kubrá
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 0334IbnHamdanKhusaybi.HidayaKubra
  sources:
    - work: openiti
      at: 0334IbnHamdanKhusaybi.HidayaKubra
      for:
        - name
        - author
  review:
    status: model-labelled

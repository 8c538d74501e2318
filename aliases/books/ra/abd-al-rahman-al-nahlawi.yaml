- id: usul-al-tarbiya-al-islamiyya-wa-asalibuha
  name:
    ar: أصول التربية الإسلامية وأساليبها في البيت والمدرسة والمجتمع
    en: Usul al-Tarbiya al-Islamiyya wa-Asalibuha
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 9969
      publisher: دار الفكر
      year: 1428/2007
  review:
    status: model-labelled

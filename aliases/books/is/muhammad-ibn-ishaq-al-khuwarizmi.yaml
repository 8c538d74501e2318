- id: itharat-al-targhib-wa-al-tashwiq
  name:
    ar: إثارة الترغيب والتشويق
    en: Itharat al-Targhib wa-l-Tashwiq
    translit: Ithārat al-targhīb wa-al-tashwīq
  genres:
    - history
  prominence: 1
  ids:
    openiti: 0827IbnIshaqKhwarizmi.ItharatTarghib
  sources:
    - work: openiti
      at: 0827IbnIshaqKhwarizmi.ItharatTarghib
      for:
        - name
        - author
  review:
    status: model-labelled

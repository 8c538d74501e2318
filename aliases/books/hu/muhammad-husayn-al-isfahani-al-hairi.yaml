- id: al-fusul-al-gharawiyya
  name:
    ar: الفصول الغروية
    en: al-Fusul al-Gharawiyya
    translit: al-Fuṣūl al-Gharawīyah
  genres:
    - usul-al-fiqh
  prominence: 1
  ids:
    openiti: 1250MuhammadHusaynHairiTihrani.FusulGharawiyya
  sources:
    - work: openiti
      at: 1250MuhammadHusaynHairiTihrani.FusulGharawiyya
      for:
        - name
        - author
  review:
    status: model-labelled

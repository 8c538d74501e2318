- id: al-sahih-al-muntaqa
  name:
    ar: الصحيح المنتقى
    en: al-Sahih al-Muntaqa
    translit: al-Ṣaḥīḥ al-muntaqá
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 2/1075
      for:
        - name
        - author
    - work: hadiyya
      at: 1/389
      for:
        - name
        - author
    - work: kahhala
      at: 4/227
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ibana-li-al-furani
  name:
    ar: الإبانة للفوراني
    en: al-Ibana li-l-Furani
    translit: al-Ibānah lil-Fūrānī
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/1
      for:
        - name
        - author
    - work: hadiyya
      at: 1/517
      for:
        - name
        - author
    - work: kahhala
      at: 5/169
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-umda-li-al-furani
  name:
    ar: العمدة للفوراني
    en: al-Umda li-l-Furani
    translit: al-ʻUmdah lil-Fūrānī
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/517
      for:
        - name
        - author
    - work: kahhala
      at: 5/169
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asrar-al-fiqh
  name:
    ar: أسرار الفقه
    en: Asrar al-Fiqh
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/169
      for:
        - name
        - author
    - work: hadiyya
      at: 1/517
      for:
        - name
        - author
    - work: kashf
      at: 1/84
      for:
        - name
        - author
  review:
    status: model-labelled

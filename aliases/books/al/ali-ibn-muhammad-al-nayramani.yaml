- id: al-manthur-al-bahai
  name:
    ar: المنثور البهائي
    en: al-Manthur al-Baha'i
    translit: al-Manthūr al-Bahāʼī
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/685
      for:
        - name
        - author
    - work: kahhala
      at: 7/195
      for:
        - name
        - author
  review:
    status: model-labelled

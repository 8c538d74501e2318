- id: al-lulua-fi-al-hadith
  name:
    ar: اللؤلؤة في الحديث
    en: al-Lu'lu'a fi al-Hadith
    translit: al-Luʼluʼah fī al-ḥadīth
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kashf
      at: 2/1570
      for:
        - name
        - author
    - work: hadiyya
      at: 1/527
      for:
        - name
        - author
    - work: kahhala
      at: 5/152
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tiryaq-al-muhibbin
  name:
    ar: ترياق المحبين
    en: Tiryaq al-Muhibbin
    translit: Tiryāq al-muḥibbīn
  genres:
    - biography
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/526
      for:
        - name
        - author
    - work: kahhala
      at: 5/152
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-usul-al-munifa
  name:
    ar: الأصول المنيفة للإمام أبي حنيفة
    en: al-Usul al-Munifa li-l-Imam Abi Hanifa
    translit: al-Uṣūl al-munīfah lil-Imām Abī Ḥanīfah
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: beyazizade-ahmed-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: isharat-al-maram
  name:
    ar: إشارات المرام من عبارات الإمام
    en: Isharat al-Maram min Ibarat al-Imam
    translit: Ishārāt al-marām min ʻibārāt al-Imām
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - al-usul-al-munifa
  sources:
    - work: tdv
      at: beyazizade-ahmed-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

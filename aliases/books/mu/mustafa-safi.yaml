- id: zubdat-al-tawarikh-li-mustafa-safi
  name:
    ar: زبدة التواريخ لمصطفى صافي
    en: Zubdat al-Tawarikh li-Mustafa Safi
    translit: Zubdat al-tawārīkh li-Muṣṭafá Ṣāfī
  language: ota
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/439
      for:
        - name
        - author
    - work: kahhala
      at: 12/237
      for:
        - name
        - author
  review:
    status: model-labelled

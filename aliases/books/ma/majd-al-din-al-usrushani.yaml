- id: jami-ahkam-al-sighar
  name:
    ar: جامع أحكام الصغار
    en: Jami Ahkam al-Sighar
    translit: Jāmiʻ aḥkām al-ṣighār
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 11/317
      for:
        - name
        - author
    - work: tdv
      at: usruseni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fusul-fi-al-muamalat
  name:
    ar: الفصول في المعاملات
    en: al-Fusul fi al-Mu'amalat
    translit: al-Fuṣūl fī al-muʻāmalāt
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: usruseni
      for:
        - name
        - author
  review:
    status: model-labelled

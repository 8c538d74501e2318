- id: al-ghunya-fi-al-usul-li-abi-sad-al-mutawalli
  name:
    ar: الغنية في الأصول لأبي سعد المتولي
    en: al-Ghunya fi al-Usul li-Abi Sa'd al-Mutawalli
    translit: al-Ghunyah fī al-uṣūl li-Abī Saʻd al-Mutawallī
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1212
      for:
        - name
        - author
    - work: hadiyya
      at: 1/518
      for:
        - name
        - author
    - work: idah
      at: 2/150
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faraid-al-mutawalli
  name:
    ar: فرائض المتولي
    en: Fara'id al-Mutawalli
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/518
      for:
        - name
        - author
    - work: kashf
      at: 2/1251
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tatimmat-al-ibana
  name:
    ar: تتمة الإبانة
    en: Tatimmat al-Ibana
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    continuation-of:
      - al-ibana-li-al-furani
  sources:
    - work: kahhala
      at: 5/166
      for:
        - name
        - author
  review:
    status: model-labelled

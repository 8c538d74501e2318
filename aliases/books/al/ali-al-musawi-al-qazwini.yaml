- id: taliqa-ala-maalim-al-usul-li-ali-al-musawi-al-qazwini
  name:
    ar: تعليقة على معالم الأصول لعلي الموسوي القزويني
    en: Ta'liqa ala Ma'alim al-Usul li-Ali al-Musawi al-Qazwini
    translit: Taʻlīqah ʻalá Maʻālim al-uṣūl li-ʻAlī al-Mūsawī al-Qazwīnī
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    gloss-on:
      - maalim-al-din-al-amili
  ids:
    openiti: 1298CaliMusawiQazwini.TacliqaCalaMacalimUsul
  sources:
    - work: openiti
      at: 1298CaliMusawiQazwini.TacliqaCalaMacalimUsul
      for:
        - name
        - author
  review:
    status: model-labelled

- id: yanabi-al-ahkam-li-ali-al-musawi-al-qazwini
  name:
    ar: ينابيع الأحكام لعلي الموسوي القزويني
    en: Yanabi al-Ahkam li-Ali al-Musawi al-Qazwini
    translit: Yanābīʻ al-aḥkām li-ʻAlī al-Mūsawī al-Qazwīnī
  genres:
    - jafari-fiqh
  prominence: 1
  ids:
    openiti: 1298CaliMusawiQazwini.YanabicAhkam
  sources:
    - work: openiti
      at: 1298CaliMusawiQazwini.YanabicAhkam
      for:
        - name
        - author
  review:
    status: model-labelled

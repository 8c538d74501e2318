- id: al-kashif-an-al-mahsul
  name:
    ar: الكاشف عن المحصول في علم الأصول
    en: al-Kashif an al-Mahsul fi Ilm al-Usul
    translit: al-Kāshif ʻan al-Maḥṣūl fī ʻilm al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-mahsul-al-razi
  sources:
    - work: tdv
      at: isfahani-muhammed-b-mahmud
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawaid-al-kulliyya-li-muhammad-ibn-mahmud-al-isfahani
  name:
    ar: القواعد الكلية لمحمد بن محمود الأصفهاني
    en: al-Qawa'id al-Kulliyya li-Muhammad ibn Mahmud al-Isfahani
    translit: al-Qawāʻid al-kullīyah li-Muḥammad ibn Maḥmūd al-Iṣfahānī
  genres:
    - compendia
  prominence: 2
  sources:
    - work: tdv
      at: isfahani-muhammed-b-mahmud
      for:
        - name
        - author
  review:
    status: model-labelled

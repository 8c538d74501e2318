- id: al-ghunya-fi-al-kalam
  name:
    ar: الغنية في الكلام
    en: al-Ghunya fi al-Kalam
    translit: al-Ghunyah fī al-kalām
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: nisaburi-selman-b-nasir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-irshad-li-abi-al-qasim-al-ansari-al-naysaburi
  name:
    ar: شرح الإرشاد لأبي القاسم الأنصاري النيسابوري
    en: Sharh al-Irshad li-Abi al-Qasim al-Ansari al-Naysaburi
    translit: Sharḥ al-Irshād li-Abī al-Qāsim al-Anṣārī al-Naysābūrī
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - al-irshad-al-juwayni
  sources:
    - work: tdv
      at: nisaburi-selman-b-nasir
      for:
        - name
        - author
  review:
    status: model-labelled

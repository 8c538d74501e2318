- id: al-istighatha-li-abi-al-qasim-al-kufi
  name:
    ar: الاستغاثة لأبي القاسم الكوفي
    en: al-Istighatha li-Abi al-Qasim al-Kufi
    translit: al-Istighāthah li-Abī al-Qāsim al-Kūfī
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0352IbnAhmadKufi.Istighatha
  sources:
    - work: openiti
      at: 0352IbnAhmadKufi.Istighatha
      for:
        - name
        - author
  review:
    status: model-labelled

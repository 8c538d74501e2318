- id: taqsim-al-ulum-ismail-ibn-muhammad-al-tamimi
  name:
    ar: تقسيم العلوم لإسماعيل بن محمد التميمي
    en: Taqsim al-Ulum li-Isma'il ibn Muhammad al-Tamimi
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 2/290
      for:
        - name
        - author
  review:
    status: model-labelled

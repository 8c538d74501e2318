- id: tarikh-balkh-li-muhammad-ibn-aqil-al-balkhi
  name:
    ar: تاريخ بلخ لمحمد بن عقيل البلخي
    en: Tarikh Balkh li-Muhammad ibn Aqil al-Balkhi
    translit: Tārīkh Balkh li-Muḥammad ibn ʻAqīl al-Balkhī
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 1/289
      for:
        - name
        - author
    - work: hadiyya
      at: 2/30
      for:
        - name
        - author
    - work: kahhala
      at: 10/296
      for:
        - name
        - author
  review:
    status: model-labelled

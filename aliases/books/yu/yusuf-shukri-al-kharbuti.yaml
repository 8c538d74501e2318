- id: rumuz-al-tawhid
  name:
    ar: رموز التوحيد
    en: Rumuz al-Tawhid
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 13/305
      for:
        - name
        - author
    - work: hadiyya
      at: 2/570
      for:
        - name
        - author
    - work: idah
      at: 1/584
      for:
        - name
        - author
  review:
    status: model-labelled

- id: silsilat-al-safa-li-muhammad-al-mustafa
  name:
    ar: سلسلة الصفا لمحمد المصطفى
    en: Silsilat al-Safa li-Muhammad al-Mustafa
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 13/305
      for:
        - name
        - author
    - work: hadiyya
      at: 2/570
      for:
        - name
        - author
    - work: idah
      at: 2/22
      for:
        - name
        - author
  review:
    status: model-labelled

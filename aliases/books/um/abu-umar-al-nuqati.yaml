- id: mihnat-al-ziraf
  name:
    ar: محنة الظراف في أخبار العشاق
    en: Mihnat al-Ziraf fi Akhbar al-Ushshaq
    translit: Miḥnat al-ẓirāf fī akhbār al-ʻushshāq
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/53
      for:
        - name
        - author
    - work: kahhala
      at: 8/265
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-musafirin-abu-umar-al-nuqati
  name:
    ar: آداب المسافرين لأبي عمر النوقاتي
    en: Adab al-Musafirin li-Abi Umar al-Nuqati
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 8/265
      for:
        - name
        - author
    - work: hadiyya
      at: 2/53
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-itab-wa-l-itab
  name:
    ar: العتاب والإعتاب
    en: al-Itab wa-l-I'tab
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 8/265
      for:
        - name
        - author
    - work: hadiyya
      at: 2/53
      for:
        - name
        - author
  review:
    status: model-labelled

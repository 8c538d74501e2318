- id: tabaqat-al-atibba-wa-al-hukama
  name:
    ar: طبقات الأطباء والحكماء
    en: Tabaqat al-Atibba wa-l-Hukama
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/396
      for:
        - author
    - work: kahhala
      at: 4/258
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tabyin-fima-ghalita-fihi-bad-al-mutatabbibin
  name:
    ar: التبيين فيما غلط فيه بعض المتطببين
    en: al-Tabyin fima Ghalita Fihi Ba'd al-Mutatabbibin
    translit: al-Tabyīn fīmā ghaliṭa fīhi baʻḍ al-mutaṭabbibīn
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kahhala
      at: 4/258
      for:
        - name
        - author
    - work: tdv
      at: ibn-culcul
      for:
        - name
        - author
  review:
    status: model-labelled

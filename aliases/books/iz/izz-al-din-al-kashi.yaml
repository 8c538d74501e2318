- id: misbah-al-hidaya-wa-miftah-al-kifaya
  name:
    ar: مصباح الهداية ومفتاح الكفاية
    en: Misbah al-Hidaya wa-Miftah al-Kifaya
    translit: Miṣbāḥ al-hidāyah wa-miftāḥ al-kifāyah
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1711
      for:
        - author
    - work: hadiyya
      at: 2/408
      for:
        - name
        - author
        - language
    - work: tdv
      at: izzeddin-el-kasi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-wujuh-al-ghurr
  name:
    ar: كشف الوجوه الغر لمعاني نظم الدر
    en: Kashf al-Wujuh al-Ghurr li-Ma'ani Nazm al-Durr
    translit: Kashf al-wujūh al-ghurr li-maʻānī Naẓm al-durr
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: izzeddin-el-kasi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-mawahib-wa-manhaj-al-talib-al-raghib
  name:
    ar: فتح المواهب ومنهج الطالب الراغب
    en: Fath al-Mawahib wa-Manhaj al-Talib al-Raghib
    translit: Fatḥ al-mawāhib wa-manhaj al-ṭālib al-rāghib
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/150
      for:
        - name
        - author
    - work: idah
      at: 2/175
      for:
        - name
        - author
    - work: kahhala
      at: 1/310
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taiyyat-al-suluk
  name:
    ar: تائية السلوك إلى ملك الملوك
    en: Ta'iyyat al-Suluk ila Malik al-Muluk
    translit: Tāʼīyat al-sulūk ilá Malik al-mulūk
  genres:
    - sufism
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/150
      for:
        - name
        - author
    - work: idah
      at: 1/209
      for:
        - name
        - author
    - work: kahhala
      at: 1/310
      for:
        - name
        - author
  review:
    status: model-labelled

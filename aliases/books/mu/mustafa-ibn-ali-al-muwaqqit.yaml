- id: farah-faza
  name:
    ar: فرح فزا
    en: Farah Faza
    translit: Faraḥ fazā
  language: ota
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: mustafa-b-ali-el-muvakkit
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kifayat-al-waqt
  name:
    ar: كفاية الوقت بمعرفة الدائر وفضله والسمت
    en: Kifayat al-Waqt bi-Ma'rifat al-Da'ir wa-Fadlihi wa-l-Samt
    translit: Kifāyat al-waqt bi-maʻrifat al-dāʼir wa-faḍlihi wa-al-samt
  language: ota
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: mustafa-b-ali-el-muvakkit
      for:
        - name
        - author
  review:
    status: model-labelled

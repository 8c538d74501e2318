- id: rawh-al-ruh
  name:
    ar: روح الروح فيما حدث بعد المائة التاسعة من الفتن والفتوح
    en: Rawh al-Ruh fima Hadatha Ba'da al-Mi'a al-Tasi'a min al-Fitan wa-l-Futuh
    translit: Rawḥ al-rūḥ fīmā ḥadatha baʻda al-miʼah al-tāsiʻah min al-fitan wa-al-futūḥ
  genres:
    - history
  prominence: 2
  sources:
    - work: idah
      at: 1/585
      for:
        - name
        - author
    - work: kahhala
      at: 8/30
      for:
        - author
    - work: fihrist
      at: work_1597
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafha-al-yamaniyya
  name:
    ar: النفحة اليمنية في الدولة المحمدية
    en: al-Nafha al-Yamaniyya fi al-Dawla al-Muhammadiyya
    translit: al-Nafḥah al-Yamanīyah fī al-dawlah al-Muḥammadīyah
  genres:
    - history
  prominence: 1
  sources:
    - work: idah
      at: 2/672
      for:
        - name
        - author
    - work: kahhala
      at: 8/30
      for:
        - name
        - author
  review:
    status: model-labelled

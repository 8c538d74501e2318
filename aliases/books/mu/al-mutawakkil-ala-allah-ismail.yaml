- id: al-aqida-al-sahiha-al-mutawakkil-ala-allah-ismail
  name:
    ar: العقيدة الصحيحة للمتوكل على الله إسماعيل
    en: al-Aqida al-Sahiha li-l-Mutawakkil ala Allah Isma'il
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 2/287
      for:
        - name
        - author
    - work: hadiyya
      at: 1/219
      for:
        - name
        - author
    - work: idah
      at: 2/116
      for:
        - name
        - author
  review:
    status: model-labelled

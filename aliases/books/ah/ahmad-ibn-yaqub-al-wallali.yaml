- id: mabahith-al-anwar
  name:
    ar: مباحث الأنوار في أخبار بعض الأخيار
    en: Mabahith al-Anwar fi Akhbar Ba'd al-Akhyar
    translit: Mabāḥith al-anwār fī akhbār baʻḍ al-akhyār
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/170
      for:
        - name
        - author
    - work: idah
      at: 2/421
      for:
        - name
        - author
    - work: kahhala
      at: 13/370
      for:
        - name
        - author
  review:
    status: model-labelled

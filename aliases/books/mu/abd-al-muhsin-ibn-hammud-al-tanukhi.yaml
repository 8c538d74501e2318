- id: miftah-al-afrah
  name:
    ar: مفتاح الأفراح في امتداح الراح
    en: Miftah al-Afrah fi Imtidah al-Rah
    translit: Miftāḥ al-afrāḥ fī imtidāḥ al-rāḥ
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kashf
      at: 2/1758
      for:
        - author
      says:
        name: مفتاح الأرواح في امتداح الراح
    - work: hadiyya
      at: 1/621
      for:
        - author
      says:
        name: مفتاح الأرواح في امتداح الراح
    - work: idah
      at: 2/523
      for:
        - author
    - work: kahhala
      at: 6/172
      for:
        - name
        - author
    - work: fihrist
      at: work_3969
      for:
        - name
        - author
  review:
    status: model-labelled

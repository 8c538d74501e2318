- id: al-istifa-fi-manaqib-al-mustafa
  name:
    ar: الاصطفا في مناقب المصطفى
    en: al-Istifa fi Manaqib al-Mustafa
    translit: al-Iṣṭifā fī manāqib al-Muṣṭafá
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/620
      for:
        - name
        - author
    - work: idah
      at: 1/90
      for:
        - name
        - author
    - work: kahhala
      at: 6/171
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taysir-al-masir
  name:
    ar: تيسير المسير في شرح السير الكبير
    en: Taysir al-Masir fi Sharh al-Siyar al-Kabir
    translit: Taysīr al-masīr fī Sharḥ al-Siyar al-kabīr
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/359
      for:
        - name
        - author
    - work: idah
      at: 1/344
      for:
        - name
        - author
    - work: kahhala
      at: 12/54
      for:
        - name
        - author
    - work: tdv
      at: ayintabi-mehmed-munib
      for:
        - name
        - author
  review:
    status: model-labelled

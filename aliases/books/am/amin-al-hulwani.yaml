- id: nabsh-al-hadhayan
  name:
    ar: نبش الهذيان من تاريخ جرجي زيدان
    en: Nabsh al-Hadhayan min Tarikh Jurji Zaydan
    translit: Nabsh al-hadhayān min Tārīkh Jurjī Zaydān
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 3/6
      for:
        - name
        - author
    - work: tdv
      at: emin-el-hulvani
      for:
        - name
        - author
  review:
    status: model-labelled

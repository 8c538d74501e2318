- id: alf-hadith-an-alf-shaykh
  name:
    ar: ألف حديث عن ألف شيخ
    en: Alf Hadith an Alf Shaykh
    translit: Alf ḥadīth ʻan alf shaykh
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/79
      for:
        - name
        - author
    - work: idah
      at: 1/119
      for:
        - name
        - author
    - work: tdv
      at: ebu-salih-el-muezzin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-marw-li-al-muadhdhin
  name:
    ar: تاريخ مرو للمؤذن
    en: Tarikh Marw li-l-Mu'adhdhin
    translit: Tārīkh Marw lil-Muʼadhdhin
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: ebu-salih-el-muezzin
      for:
        - name
        - author
  review:
    status: model-labelled

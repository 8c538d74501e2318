- id: kifayat-al-awamm
  name:
    ar: كفاية العوام فيما يجب عليهم من علم الكلام
    en: Kifayat al-Awamm fima Yajib Alayhim min Ilm al-Kalam
    translit: Kifāyat al-ʻawāmm fīmā yajib ʻalayhim min ʻilm al-kalām
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/360
      for:
        - name
        - author
    - work: idah
      at: 2/372
      for:
        - name
        - author
    - work: kahhala
      at: 10/60
      for:
        - name
        - author
    - work: tdv
      at: fedali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ifadat-al-allam-fima-yalzam
  name:
    ar: إفاضة العلام فيما يلزم للمكلف من العقائد والأحكام
    en: Ifadat al-Allam fima Yalzam li-l-Mukallaf min al-Aqa'id wa-l-Ahkam
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 9/217
      for:
        - name
        - author
    - work: hadiyya
      at: 2/308
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-al-islam
  name:
    ar: ديوان الإسلام
    en: Diwan al-Islam
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 1488
      editor: سيد كسروي حسن
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1411/1990
      volumes: 4
  ids:
    openiti: 1167IbnCabdRahmanGhazzi.DiwanIslam
  sources:
    - work: idah
      at: 1/489
      for:
        - name
        - author
    - work: kahhala
      at: 10/140
      for:
        - name
        - author
  review:
    status: model-labelled

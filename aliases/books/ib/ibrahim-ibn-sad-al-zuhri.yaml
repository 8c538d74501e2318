- id: nuskhat-ibrahim-ibn-sad
  name:
    ar: نسخة إبراهيم بن سعد
    en: Nuskhat Ibrahim ibn Sa'd
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9412
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1423/2002
  sources:
    - work: zirikli
      at: إبراهيم بن سعد
      for:
        - author
    - work: shamela
      at: "9412"
      for:
        - name
        - author
  review:
    status: model-labelled

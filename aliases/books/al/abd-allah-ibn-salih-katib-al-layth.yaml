- id: nuskhat-abd-allah-ibn-salih
  name:
    ar: نسخة عبد الله بن صالح كاتب الليث
    en: Nuskhat Abd Allah ibn Salih
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9633
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1423/2002
  ids:
    openiti: 0223IbnSalihKatibLayth.Nuskha
  sources:
    - work: openiti
      at: 0223IbnSalihKatibLayth.Nuskha
      for:
        - author
    - work: shamela
      at: "9633"
      for:
        - name
        - author
  review:
    status: model-labelled

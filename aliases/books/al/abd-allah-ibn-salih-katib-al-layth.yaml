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
  ids:
    openiti: 0223IbnSalihKatibLayth.Nuskha
  review:
    status: model-labelled

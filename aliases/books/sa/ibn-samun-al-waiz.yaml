- id: amali-ibn-samun
  name:
    ar: أمالي ابن سمعون الواعظ
    en: Amali Ibn Sam'un
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21476
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1423/2002
  ids:
    openiti: 0387IbnSamcunBaghdadi.Amali
  sources:
    - work: kahhala
      at: 8/234
      for:
        - author
  review:
    status: model-labelled

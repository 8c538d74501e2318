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
  ids:
    openiti: 0387IbnSamcunBaghdadi.Amali
  review:
    status: model-labelled

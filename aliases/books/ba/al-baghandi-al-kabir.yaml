- id: amali-al-baghandi
  name:
    ar: أمالي الباغندي
    en: Amali al-Baghandi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8202
      editor: أشرف صلاح علي
      publisher: مؤسسة قرطبة
      year: 1417/1997
  ids:
    openiti: 0283BaghandiKabir.AmaliBaghandi
  sources:
    - work: openiti
      at: 0283BaghandiKabir.AmaliBaghandi
      for:
        - author
    - work: shamela
      at: "8202"
      for:
        - name
        - author
  review:
    status: model-labelled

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
  ids:
    openiti: 0283BaghandiKabir.AmaliBaghandi
  review:
    status: model-labelled

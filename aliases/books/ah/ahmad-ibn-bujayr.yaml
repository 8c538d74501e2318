- id: fawaid-ibn-bujayr
  name:
    ar: فوائد ابن بجير
    en: Fawa'id Ibn Bujayr
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 27099
      editor: نبيل سعد الدين جرار
      publisher: دار البشائر الإسلامية
      year: 1429/2008
  ids:
    openiti: 0322IbnCabdAllahDhuhali.Fawaid
  sources:
    - work: shamela
      at: "27099"
      for:
        - author
  review:
    status: model-labelled

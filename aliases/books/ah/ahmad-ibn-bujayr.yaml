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
  ids:
    openiti: 0322IbnCabdAllahDhuhali.Fawaid
  review:
    status: model-labelled

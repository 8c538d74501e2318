- id: fawaid-ibn-akhi-mimi-al-daqqaq
  name:
    ar: فوائد ابن أخي ميمي الدقاق
    en: Fawa'id Ibn Akhi Mimi al-Daqqaq
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9564
      editor: نبيل سعد الدين جرار
      publisher: دار أضواء السلف
  ids:
    openiti: 0390IbnAkhiMimiDaqqaq.Fawaid
  review:
    status: model-labelled

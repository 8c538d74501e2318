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
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1426/2005
  ids:
    openiti: 0390IbnAkhiMimiDaqqaq.Fawaid
  sources:
    - work: shamela
      at: "9564"
      for:
        - name
        - author
  review:
    status: model-labelled

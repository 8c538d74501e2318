- id: sharh-al-qawaid-al-sadiyya
  name:
    ar: شرح القواعد السعدية
    en: Sharh al-Qawa'id al-Sa'diyya
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 16820
      editor: عبد الرحمن بن سليمان العبيد وأيمن بن سعود العنقري
      publisher: دار أطلس الخضراء
      place: الرياض
      year: 1422/2001
  review:
    status: model-labelled

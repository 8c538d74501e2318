- id: al-miyar-fi-al-munasabat-bayna-al-qawaid-al-fiqhiyya
  name:
    ar: المعيار في المناسبات بين القواعد الفقهية
    en: al-Mi'yar fi al-Munasabat bayna al-Qawa'id al-Fiqhiyya
  genres:
    - legal-maxims
  prominence: 1
  sources:
    - work: kahhala
      at: 6/137
      for:
        - name
        - author
    - work: hadiyya
      at: 1/469
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shafi-al-alil
  name:
    ar: شافي العليل في شرح الخمسمائة آية من التنزيل
    en: Shafi al-Alil fi Sharh al-Khamsimi'at Aya min al-Tanzil
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 6/137
      for:
        - author
      says:
        name: الشافي العليل في خمسمائة آية من التنزيل
    - work: hadiyya
      at: 1/469
      for:
        - author
      says:
        name: الشافي العليل في خمسمائة آية من التنزيل
  review:
    status: model-labelled

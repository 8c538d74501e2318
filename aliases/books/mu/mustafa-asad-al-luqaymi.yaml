- id: lataif-uns-al-jalil
  name:
    ar: لطائف أنس الجليل في تحائف القدس والخليل
    en: Lata'if Uns al-Jalil fi Taha'if al-Quds wa-l-Khalil
    translit: Laṭāʼif uns al-jalīl fī taḥāʼif al-Quds wa-al-Khalīl
  genres:
    - history
    - geography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/451
      for:
        - name
        - author
    - work: kahhala
      at: 12/240
      for:
        - name
        - author
    - work: fihrist
      at: work_1560
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mudama-al-urjuwaniyya
  name:
    ar: المدامة الأرجوانية في المقامة الرضوانية
    en: al-Mudama al-Urjuwaniyya fi al-Maqama al-Ridwaniyya
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 12/240
      for:
        - name
        - author
    - work: hadiyya
      at: 2/451
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tawassul-fi-sharh-al-sadr-bi-l-tawassul-bi-ahl-badr
  name:
    ar: التوصل في شرح الصدر بالتوسل بأهل بدر
    en: al-Tawassul fi Sharh al-Sadr bi-l-Tawassul bi-Ahl Badr
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/451
      for:
        - name
        - author
    - work: idah
      at: 1/337
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawahir-al-saniyya-fi-usul-al-tariqa-al-sufiyya
  name:
    ar: الجواهر السنية في أصول الطريقة الصوفية
    en: al-Jawahir al-Saniyya fi Usul al-Tariqa al-Sufiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 4/137
      for:
        - name
        - author
    - work: hadiyya
      at: 1/362
      for:
        - name
        - author
    - work: idah
      at: 1/377
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-sundusiyya
  name:
    ar: التحفة السندسية لمن يشتغل بشرح السنوسية
    en: al-Tuhfa al-Sundusiyya li-Man Yashtaghilu bi-Sharh al-Sanusiyya
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 4/137
      for:
        - name
        - author
    - work: hadiyya
      at: 1/362
      for:
        - name
        - author
  review:
    status: model-labelled

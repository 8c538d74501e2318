- id: musaid-al-tullab
  name:
    ar: مساعد الطلاب في الكشف عن قواعد الإعراب
    en: Musa'id al-Tullab fi al-Kashf an Qawa'id al-I'rab
    translit: Musāʻid al-ṭullāb fī al-kashf ʻan qawāʻid al-iʻrāb
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 2/1691
      for:
        - author
      says:
        name: مشاهد الطلاب في الكشف عن قواعد الإعراب
    - work: hadiyya
      at: 2/189
      for:
        - author
      says:
        name: مشاهد الطلاب في الكشف عن قواعد الاعراب
    - work: idah
      at: 2/472
      for:
        - name
        - author
    - work: kahhala
      at: 9/115
      for:
        - name
        - author
  review:
    status: model-labelled

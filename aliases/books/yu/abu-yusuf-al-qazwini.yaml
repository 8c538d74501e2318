- id: hadaiq-dhat-bahja
  name:
    ar: حدائق ذات بهجة
    en: Hada'iq Dhat Bahja
    translit: Ḥadāʼiq dhāt bahjah
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 1/634
      for:
        - name
        - author
    - work: hadiyya
      at: 1/569
      for:
        - name
        - author
  review:
    status: model-labelled

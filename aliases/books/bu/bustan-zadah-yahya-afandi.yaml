- id: mirat-al-akhlaq
  name:
    ar: مرآة الأخلاق
    en: Mir'at al-Akhlaq
    translit: Mirʼāt al-akhlāq
  language: ota
  genres:
    - piety
  prominence: 2
  sources:
    - work: tdv
      at: bostanzade-yahya-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

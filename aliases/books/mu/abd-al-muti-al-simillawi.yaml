- id: ihkam-al-qawl-fi-hall-masail-al-awl
  name:
    ar: إحكام القول في حل مسائل العول
    en: Ihkam al-Qawl fi Hall Masa'il al-Awl
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/622
      for:
        - name
        - author
    - work: idah
      at: 1/36
      for:
        - name
        - author
  review:
    status: model-labelled

- id: targhib-al-mushtaq-fi-ahkam-al-talaq
  name:
    ar: ترغيب المشتاق في أحكام الطلاق
    en: Targhib al-Mushtaq fi Ahkam al-Talaq
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/622
      for:
        - author
      says:
        name: ترغيب المشتاق في احكام مسائل الطلاق
    - work: idah
      at: 1/283
      for:
        - name
        - author
  review:
    status: model-labelled

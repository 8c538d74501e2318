- id: tahqiq-al-kalam-fi-mawqif-al-mamum-wa-l-imam
  name:
    ar: تحقيق الكلام في موقف المأموم والإمام
    en: Tahqiq al-Kalam fi Mawqif al-Ma'mum wa-l-Imam
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 11/65
      for:
        - name
        - author
    - work: idah
      at: 1/267
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-hijab-an-munakahat-ahl-al-kitab
  name:
    ar: رفع الحجاب عن مناكحة أهل الكتاب
    en: Raf al-Hijab an Munakahat Ahl al-Kitab
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 11/65
      for:
        - name
        - author
    - work: idah
      at: 1/578
      for:
        - name
      says:
        author: ابن الحمصي محمد بن إبراهيم
  review:
    status: model-labelled

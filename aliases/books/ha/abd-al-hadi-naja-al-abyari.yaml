- id: nayl-al-amani-fi-tawdih-muqaddimat-al-qastallani
  name:
    ar: نيل الأماني في توضيح مقدمة القسطلاني
    en: Nayl al-Amani fi Tawdih Muqaddimat al-Qastallani
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 30014
      canonical: true
      reason: The catalogue gives no reason to prefer a row, so this is the first.
    - shamela: 30013
      publisher: دار عطاءات العلم
  relations:
    gloss-on:
      - irshad-al-sari
  sources:
    - work: idah
      at: 2/697
      for:
        - name
        - author
    - work: hadiyya
      at: 1/644
      for:
        - name
        - author
  review:
    status: model-labelled

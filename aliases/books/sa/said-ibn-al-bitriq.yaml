- id: nazm-al-jawhar
  name:
    ar: نظم الجوهر
    en: Nazm al-Jawhar
  genres:
    - history
  prominence: 2
  aliases:
    popular-name:
      - التاريخ المجموع على التحقيق والتصديق
    english-gloss:
      - The Annals of Eutychius
      - The String of Pearls
  sources:
    - work: kahhala
      at: 4/221
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jadal-bayna-al-mukhalif-wa-al-nasrani
  name:
    ar: الجدل بين المخالف والنصراني
    en: al-Jadal bayna al-Mukhalif wa-l-Nasrani
    translit: al-Jadal bayna al-mukhālif wa-al-Naṣrānī
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/389
      for:
        - name
        - author
    - work: kahhala
      at: 4/221
      for:
        - name
        - author
  review:
    status: model-labelled

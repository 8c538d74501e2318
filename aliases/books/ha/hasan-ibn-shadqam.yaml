- id: zahr-al-riyad-wa-zulal-al-hiyad
  name:
    ar: زهر الرياض وزلال الحياض
    en: Zahr al-Riyad wa-Zulal al-Hiyad
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 3/251
      for:
        - name
        - author
    - work: idah
      at: 1/618
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawahir-al-nizamiyya
  name:
    ar: الجواهر النظامية من حديث خير البرية
    en: al-Jawahir al-Nizamiyya min Hadith Khayr al-Bariyya
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 3/251
      for:
        - name
        - author
  review:
    status: model-labelled

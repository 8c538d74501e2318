- id: zubdat-al-akhbar
  name:
    ar: زبدة الأخبار في مناقب الأئمة الأربعة الأبرار
    en: Zubdat al-Akhbar fi Manaqib al-A'imma al-Arba'a al-Abrar
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 4/289
      for:
        - name
        - author
    - work: hadiyya
      at: 1/414
      for:
        - name
        - author
  review:
    status: model-labelled

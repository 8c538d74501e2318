- id: misbah-al-zalam
  name:
    ar: مصباح الظلام في علم حديث الرسول عليه الصلاة والسلام
    en: Misbah al-Zalam fi Ilm Hadith al-Rasul Alayhi al-Salat wa-l-Salam
    translit: Miṣbāḥ al-ẓalām fī ʻilm ḥadīth al-Rasūl ʻalayhi al-ṣalāh wa-al-salām
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 2/1706
      for:
        - name
        - author
    - work: hadiyya
      at: 1/319
      for:
        - name
        - author
    - work: kahhala
      at: 4/30
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tarif-fi-nazm-al-tasrif
  name:
    ar: التعريف في نظم التصريف
    en: al-Ta'rif fi Nazm al-Tasrif
    translit: al-Taʻrīf fī naẓm al-Taṣrīf
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 1/422
      for:
        - name
        - author
    - work: hadiyya
      at: 1/319
      for:
        - name
        - author
    - work: kahhala
      at: 4/30
      for:
        - name
        - author
  review:
    status: model-labelled

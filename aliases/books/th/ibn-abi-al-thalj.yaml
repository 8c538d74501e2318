- id: akhbar-fatima-wa-al-hasan-wa-al-husayn
  name:
    ar: أخبار فاطمة والحسن والحسين
    en: Akhbar Fatima wa-l-Hasan wa-l-Husayn
    translit: Akhbār Fāṭimah wa-al-Ḥasan wa-al-Ḥusayn
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/34
      for:
        - name
        - author
    - work: idah
      at: 1/44
      for:
        - name
        - author
    - work: kahhala
      at: 9/9
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bushra-wa-l-zulfa-fi-fadail-al-shia
  name:
    ar: البشرى والزلفى في فضائل الشيعة
    en: al-Bushra wa-l-Zulfa fi Fada'il al-Shi'a
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/34
      for:
        - name
        - author
    - work: idah
      at: 1/185
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-man-qala-bi-l-tafdil-min-al-sahaba
  name:
    ar: كتاب من قال بالتفضيل من الصحابة
    en: Kitab Man Qala bi-l-Tafdil min al-Sahaba
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 9/9
      for:
        - name
        - author
    - work: idah
      at: 2/584
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asma-al-mudallisin-li-al-husayn-al-karabisi
  name:
    ar: أسماء المدلسين للحسين الكرابيسي
    en: Asma al-Mudallisin li-l-Husayn al-Karabisi
    translit: Asmāʼ al-mudallisīn lil-Ḥusayn al-Karābīsī
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/89
      for:
        - name
        - author
    - work: hadiyya
      at: 1/304
      for:
        - name
        - author
    - work: kahhala
      at: 4/38
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-imama-li-al-husayn-al-karabisi
  name:
    ar: الإمامة للحسين الكرابيسي
    en: al-Imama li-l-Husayn al-Karabisi
    translit: al-Imāmah lil-Ḥusayn al-Karābīsī
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/304
      for:
        - name
        - author
    - work: idah
      at: 2/272
      for:
        - name
        - author
    - work: kahhala
      at: 4/38
      for:
        - name
        - author
  review:
    status: model-labelled

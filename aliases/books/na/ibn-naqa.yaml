- id: ahadith-musalsala
  name:
    ar: أحاديث مسلسلة
    en: Ahadith Musalsala
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29786
  sources:
    - work: shamela
      at: "29786"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masail-al-kufiyya
  name:
    ar: المسائل الكوفية للمتأدبة الكرخية
    en: al-Masa'il al-Kufiyya li-l-Muta'addiba al-Karkhiyya
    translit: al-Masāʼil al-Kūfīyah lil-mutaʼaddibah al-Karkhīyah
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 2/1670
      for:
        - name
        - author
    - work: hadiyya
      at: 1/86
      for:
        - name
        - author
    - work: kahhala
      at: 2/199
      for:
        - name
        - author
  review:
    status: model-labelled

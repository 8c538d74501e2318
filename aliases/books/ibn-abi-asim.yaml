- id: al-sunna-ibn-abi-asim
  name:
    ar: السنة
    en: al-Sunna
  genres:
    - creed
    - hadith-collections
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 12051
      editor: محمد ناصر الدين الألباني
      canonical: true
      reason: Includes al-Albani's notes, Zilal al-Janna, with which it is usually cited.
    - shamela: 5930
      publisher: المكتب الإسلامي
  review:
    status: model-labelled

- id: al-ahad-wa-al-mathani
  name:
    ar: الآحاد والمثاني
    en: al-Ahad wa al-Mathani
  genres:
    - hadith-collections
    - biography
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 9196
  review:
    status: model-labelled

- id: al-zuhd-ibn-abi-asim
  name:
    ar: الزهد
    en: al-Zuhd
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 13026
  review:
    status: model-labelled

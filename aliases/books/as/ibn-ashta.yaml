- id: al-masahif-li-ibn-ashta
  name:
    ar: المصاحف لابن أشتة
    en: al-Masahif li-Ibn Ashta
    translit: al-Maṣāḥif li-Ibn Ashtah
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1459
      for:
        - name
        - author
    - work: hadiyya
      at: 2/47
      for:
        - name
        - author
    - work: kahhala
      at: 10/237
      for:
        - name
        - author
    - work: tdv
      at: ibn-este
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mufid-fi-al-shadhdh
  name:
    ar: المفيد في الشاذ
    en: al-Mufid fi al-Shadhdh
    translit: al-Mufīd fī al-shādhdh
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kahhala
      at: 10/237
      for:
        - name
        - author
    - work: tdv
      at: ibn-este
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tatir-al-kawn
  name:
    ar: تعطير الكون في التعريف بذوي عون
    en: Ta'tir al-Kawn fi al-Ta'rif bi-Dhawi Awn
    translit: Taʻṭīr al-kawn fī al-taʻrīf bi-Dhawī ʻAwn
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/202
      for:
        - author
    - work: idah
      at: 1/297
      for:
        - name
        - author
    - work: kahhala
      at: 2/235
      for:
        - author
  review:
    status: model-labelled

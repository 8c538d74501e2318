- id: al-tabir-al-munif-wa-al-tawil-al-sharif
  name:
    ar: التعبير المنيف والتأويل الشريف
    en: al-Ta'bir al-Munif wa-l-Ta'wil al-Sharif
    translit: al-Taʻbīr al-munīf wa-al-taʼwīl al-sharīf
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/417
      for:
        - name
        - author
    - work: hadiyya
      at: 2/211
      for:
        - author
    - work: kahhala
      at: 11/153
      for:
        - name
        - author
    - work: tdv
      at: kutbuddinzade-izniki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: murshid-al-mutaahhil
  name:
    ar: مرشد المتأهل
    en: Murshid al-Muta'ahhil
    translit: Murshid al-mutaʼahhil
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1655
      for:
        - name
        - author
    - work: hadiyya
      at: 2/211
      for:
        - name
        - author
    - work: kahhala
      at: 11/153
      for:
        - name
        - author
    - work: tdv
      at: kutbuddinzade-izniki
      for:
        - name
        - author
  review:
    status: model-labelled

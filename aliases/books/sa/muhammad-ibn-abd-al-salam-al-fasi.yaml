- id: al-qutuf-al-daniya-fi-sharh-al-daliyya
  name:
    ar: القطوف الدانية في شرح الدالية
    en: al-Qutuf al-Daniya fi Sharh al-Daliyya
    translit: al-Quṭūf al-dāniyah fī sharḥ al-Dālīyah
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kahhala
      at: 10/170
      for:
        - name
        - author
    - work: tdv
      at: ibn-abdusselam-el-fasi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-wajiz-fi-qam-al-zari-ala-hamalat-kitab-allah-al-aziz
  name:
    ar: القول الوجيز في قمع الزاري على حملة كتاب الله العزيز
    en: al-Qawl al-Wajiz fi Qam al-Zari ala Hamalat Kitab Allah al-Aziz
    translit: al-Qawl al-wajīz fī qamʻ al-zārī ʻalá ḥamalat Kitāb Allāh al-ʻazīz
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 10/170
      for:
        - name
        - author
    - work: tdv
      at: ibn-abdusselam-el-fasi
      for:
        - name
        - author
  review:
    status: model-labelled

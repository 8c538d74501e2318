- id: hawashi-al-sihah-al-fadl-ibn-muhammad-al-qasabani
  name:
    ar: حواشي الصحاح للفضل بن محمد القصباني
    en: Hawashi al-Sihah li-l-Fadl ibn Muhammad al-Qasabani
  genres:
    - dictionaries
  prominence: 1
  relations:
    gloss-on:
      - al-sihah
  sources:
    - work: kahhala
      at: 8/71
      for:
        - author
    - work: hadiyya
      at: 1/819
      for:
        - author
      says:
        name: حواشي على الصحاح للجوهري
  review:
    status: model-labelled

- id: al-safwa-fi-ashar-al-arab
  name:
    ar: الصفوة في أشعار العرب
    en: al-Safwa fi Ash'ar al-Arab
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 8/71
      for:
        - name
        - author
    - work: hadiyya
      at: 1/819
      for:
        - author
      says:
        name: الصفوة من اشعار العرب
  review:
    status: model-labelled

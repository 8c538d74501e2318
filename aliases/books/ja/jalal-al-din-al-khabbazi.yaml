- id: al-mughni-fi-usul-al-fiqh
  name:
    ar: المغني في أصول الفقه
    en: al-Mughni fi Usul al-Fiqh
    translit: al-Mughnī fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/787
      for:
        - name
        - author
    - work: kahhala
      at: 7/315
      for:
        - name
        - author
    - work: tdv
      at: habbazi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-hidaya-li-al-khabbazi
  name:
    ar: شرح الهداية للخبازي
    en: Sharh al-Hidaya li-l-Khabbazi
    translit: Sharḥ al-Hidāyah lil-Khabbāzī
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-hidaya-al-marghinani
  sources:
    - work: tdv
      at: habbazi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ayyam-min-hayati
  name:
    ar: أيام من حياتي
    en: Ayyam min Hayati
  genres:
    - biography
  prominence: 2
  aliases:
    english-title:
      - Return of the Pharaoh
  review:
    status: model-labelled

- id: nazarat-fi-kitab-allah-li-zaynab-al-ghazali
  name:
    ar: نظرات في كتاب الله لزينب الغزالي
    en: Nazarat fi Kitab Allah li-Zaynab al-Ghazali
    translit: Naẓarāt fī Kitāb Allāh li-Zaynab al-Ghazālī
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: tdv
      at: gazzali-zeyneb
      for:
        - name
        - author
  review:
    status: model-labelled

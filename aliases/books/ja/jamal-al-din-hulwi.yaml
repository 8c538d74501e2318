- id: lamazat-li-jamal-al-din-hulwi
  name:
    ar: لمظات لجمال الدين حلوي
    en: Lamazat li-Jamal al-Din Hulwi
    translit: Lamaẓāt li-Jamāl al-Dīn Ḥulwī
  language: ota
  genres:
    - biography
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: hulvi-cemaleddin
      for:
        - name
        - author
  review:
    status: model-labelled

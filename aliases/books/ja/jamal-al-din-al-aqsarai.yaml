- id: hall-al-mujaz
  name:
    ar: حل الموجز
    en: Hall al-Mujaz
    translit: Ḥall al-Mūjaz
  genres:
    - medicine
  prominence: 2
  relations:
    commentary-on:
      - al-mujaz-fi-al-tibb
  sources:
    - work: kashf
      at: 1/687
      for:
        - name
        - author
    - work: hadiyya
      at: 2/166
      for:
        - name
        - author
    - work: fihrist
      at: work_530
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idah-al-idah
  name:
    ar: إيضاح الإيضاح
    en: Idah al-Idah
    translit: Īḍāḥ al-Īḍāḥ
  genres:
    - rhetoric
  prominence: 2
  relations:
    commentary-on:
      - al-idah-fi-ulum-al-balagha
  sources:
    - work: hadiyya
      at: 2/166
      for:
        - name
        - author
    - work: fihrist
      at: work_391
      for:
        - name
        - author
  review:
    status: model-labelled

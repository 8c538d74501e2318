- id: diwan-ghulam-hamadani-mushafi
  name:
    ar: ديوان غلام همداني مصحفي
    en: Diwan Ghulam Hamadani Mushafi
    translit: Dīwān Ghulām Hamadānī Muṣḥafī
  language: ur
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: mushafi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqd-i-thurayya
  name:
    ar: عقد ثريا
    en: Iqd-i Thurayya
    translit: ʻIqd-i Thurayyā
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: mushafi
      for:
        - name
        - author
  review:
    status: model-labelled

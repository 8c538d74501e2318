- id: kitab-al-badiya-li-al-mami
  name:
    ar: كتاب البادية للمامي
    en: Kitab al-Badiya li-l-Mami
    translit: Kitāb al-Bādiyah lil-Māmī
  genres:
    - maliki-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: mami-seyh-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nazm-mukhtasar-khalil-li-al-mami
  name:
    ar: نظم مختصر خليل للمامي
    en: Nazm Mukhtasar Khalil li-l-Mami
    translit: Naẓm Mukhtaṣar Khalīl lil-Māmī
  genres:
    - maliki-fiqh
  prominence: 2
  relations:
    versification-of:
      - mukhtasar-khalil
  sources:
    - work: tdv
      at: mami-seyh-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

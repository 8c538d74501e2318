- id: tanwir-al-basair
  name:
    ar: تنوير البصائر بأنوار التنزيل
    en: Tanwir al-Basa'ir bi-Anwar al-Tanzil
    translit: Tanwīr al-baṣāʼir bi-Anwār al-tanzīl
  genres:
    - tafsir
  prominence: 1
  relations:
    gloss-on:
      - tafsir-al-baydawi
  sources:
    - work: hadiyya
      at: 1/175
      for:
        - name
        - author
    - work: idah
      at: 1/333
      for:
        - name
        - author
    - work: kahhala
      at: 2/81
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-adab-al-birkawi-ahmad-al-qazabadi
  name:
    ar: شرح آداب البركوي لأحمد القازآبادي
    en: Sharh Adab al-Birkawi li-Ahmad al-Qazabadi
  genres:
    - logic
  prominence: 1
  relations:
    commentary-on:
      - adab-al-birkawi
  sources:
    - work: kahhala
      at: 2/81
      for:
        - name
        - author
    - work: hadiyya
      at: 1/175
      for:
        - name
        - author
    - work: tdv
      at: kazabadi
      for:
        - name
        - author
  review:
    status: model-labelled

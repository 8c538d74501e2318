- id: nihayat-al-idrak
  name:
    ar: نهاية الإدراك في دراية الأفلاك
    en: Nihayat al-Idrak
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    short-title:
      - نهاية الإدراك
  sources:
    - work: kashf
      at: 2/1985
      for:
        - name
        - author
    - work: hadiyya
      at: 2/407
      for:
        - name
        - author
    - work: kahhala
      at: 12/202
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durrat-al-taj
  name:
    ar: درة التاج
    en: Durrat al-Taj
  language: fa
  genres:
    - philosophy
    - compendia
  prominence: 2
  sources:
    - work: kashf
      at: 1/738
      for:
        - name
        - author
    - work: hadiyya
      at: 2/407
      for:
        - name
        - author
    - work: fihrist
      at: work_11053
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-shahiyya
  name:
    ar: التحفة الشاهية
    en: al-Tuhfa al-Shahiyya
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/367
      for:
        - name
        - author
    - work: hadiyya
      at: 2/407
      for:
        - name
        - author
    - work: kahhala
      at: 12/20
      for:
        - name
        - author
    - work: fihrist
      at: work_3321
      for:
        - name
        - author
  review:
    status: model-labelled

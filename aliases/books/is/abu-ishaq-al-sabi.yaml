- id: al-taji-fi-akhbar-al-dawla-al-daylamiyya
  name:
    ar: التاجي في أخبار الدولة الديلمية
    en: al-Taji fi Akhbar al-Dawla al-Daylamiyya
    translit: al-Tājī fī akhbār al-dawlah al-Daylamīyah
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/270
      for:
        - name
        - author
    - work: hadiyya
      at: 1/7
      for:
        - name
        - author
    - work: kahhala
      at: 1/124
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtiyar-shir-al-muhallabi
  name:
    ar: اختيار شعر المهلبي
    en: Ikhtiyar Shi'r al-Muhallabi
  role: compiler
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 1/124
      for:
        - name
        - author
  review:
    status: model-labelled

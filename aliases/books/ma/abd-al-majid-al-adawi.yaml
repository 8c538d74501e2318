- id: al-tuhfa-al-mardiyya-fi-al-akhbar-al-qudsiyya
  name:
    ar: التحفة المرضية في الأخبار القدسية والأحاديث النبوية
    en: al-Tuhfa al-Mardiyya fi al-Akhbar al-Qudsiyya wa-l-Ahadith al-Nabawiyya
    translit: al-Tuḥfah al-marḍīyah fī al-akhbār al-qudsīyah wa-al-aḥādīth al-nabawīyah
  genres:
    - piety
  prominence: 1
  sources:
    - work: idah
      at: 1/258
      for:
        - name
        - author
    - work: kahhala
      at: 6/169
      for:
        - name
        - author
  review:
    status: model-labelled

- id: matla-al-badrayn-fima-yataallaq-bi-l-zawjayn
  name:
    ar: مطلع البدرين فيما يتعلق بالزوجين
    en: Matla al-Badrayn fima Yata'allaq bi-l-Zawjayn
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 6/169
      for:
        - name
        - author
    - work: idah
      at: 2/500
      for:
        - name
        - author
  review:
    status: model-labelled

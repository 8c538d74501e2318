- id: fadl-al-khulafa-al-arbaa-li-al-sibghi
  name:
    ar: فضل الخلفاء الأربعة للصبغي
    en: Fadl al-Khulafa al-Arba'a li-l-Sibghi
    translit: Faḍl al-khulafāʼ al-arbaʻah lil-Ṣibghī
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1275
      for:
        - author
      says:
        name: فضائل الخلفاء الأربعة
    - work: hadiyya
      at: 1/62
      for:
        - author
      says:
        name: فضائل الخلفاء الأربعة
    - work: kahhala
      at: 1/160
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-asma-wa-al-sifat-li-al-sibghi
  name:
    ar: الأسماء والصفات للصبغي
    en: al-Asma wa-l-Sifat li-l-Sibghi
    translit: al-Asmāʼ wa-al-ṣifāt lil-Ṣibghī
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/62
      for:
        - name
        - author
    - work: kahhala
      at: 1/160
      for:
        - name
        - author
  review:
    status: model-labelled

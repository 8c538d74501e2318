- id: jawahir-al-buhur-wa-waqai-al-duhur
  name:
    ar: جواهر البحور ووقائع الدهور في أخبار الديار المصرية
    en: Jawahir al-Buhur wa-Waqa'i al-Duhur fi Akhbar al-Diyar al-Misriyya
    translit: Jawāhir al-buḥūr wa-waqāʼiʻ al-duhūr fī akhbār al-diyār al-Miṣrīyah
  attribution: disputed
  attribution_note: It reports events long after the dates given for its author.
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/613
      for:
        - name
        - author
    - work: hadiyya
      at: 1/10
      for:
        - name
        - author
    - work: kahhala
      at: 1/125
      for:
        - author
  review:
    status: model-labelled

- id: yatimat-al-dahr-fi-fatawa-ahl-al-asr
  name:
    ar: يتيمة الدهر في فتاوى أهل العصر
    en: Yatimat al-Dahr fi Fatawa Ahl al-Asr
    translit: Yatīmat al-dahr fī fatāwá ahl al-ʻaṣr
  genres:
    - hanafi-fiqh
    - fatwas
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/560
      for:
        - name
        - author
    - work: kahhala
      at: 11/316
      for:
        - name
        - author
    - work: fihrist
      at: work_658
      for:
        - name
        - author
  review:
    status: model-labelled

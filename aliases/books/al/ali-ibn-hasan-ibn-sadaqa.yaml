- id: idrak-al-haqiqa
  name:
    ar: إدراك الحقيقة في تخريج أحاديث الطريقة
    en: Idrak al-Haqiqa fi Takhrij Ahadith al-Tariqa
    translit: Idrāk al-ḥaqīqah fī takhrīj aḥādīth al-Ṭarīqah
  genres:
    - takhrij
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/756
      for:
        - name
        - author
    - work: kahhala
      at: 7/63
      for:
        - name
        - author
    - work: fihrist
      at: work_1667
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-misriyya
  name:
    ar: الرسالة المصرية
    en: al-Risala al-Misriyya
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 957
  sources:
    - work: kashf
      at: 1/891
      for:
        - name
        - author
  review:
    status: model-labelled

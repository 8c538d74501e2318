- id: al-uqud-al-durriyya-ala-al-asila-al-nahwiyya
  name:
    ar: العقود الدرية على الأسئلة النحوية
    en: al-Uqud al-Durriyya ala al-As'ila al-Nahwiyya
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 12/196
      for:
        - name
        - author
    - work: idah
      at: 2/114
      for:
        - author
      says:
        name: العقود الدرية في شرح الاسئلة النحوية
  review:
    status: model-labelled

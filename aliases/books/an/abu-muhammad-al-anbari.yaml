- id: khalq-al-insan-abu-muhammad-al-anbari
  name:
    ar: خلق الإنسان لأبي محمد الأنباري
    en: Khalq al-Insan li-Abi Muhammad al-Anbari
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 8/115
      for:
        - name
        - author
    - work: hadiyya
      at: 1/826
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-al-hadith-abu-muhammad-al-anbari
  name:
    ar: غريب الحديث لأبي محمد الأنباري
    en: Gharib al-Hadith li-Abi Muhammad al-Anbari
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 8/115
      for:
        - name
        - author
    - work: hadiyya
      at: 1/826
      for:
        - name
        - author
  review:
    status: model-labelled

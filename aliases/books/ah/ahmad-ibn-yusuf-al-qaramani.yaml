- id: akhbar-al-duwal-wa-athar-al-uwal
  name:
    ar: أخبار الدول وآثار الأول
    en: Akhbar al-Duwal wa-Athar al-Uwal
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/159
      for:
        - name
        - author
    - work: kahhala
      at: 2/208
      for:
        - name
        - author
    - work: fihrist
      at: work_1121
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithbat-al-wajib-abu-al-hasan-al-abiwardi
  name:
    ar: إثبات الواجب لأبي الحسن الأبيوردي
    en: Ithbat al-Wajib li-Abi al-Hasan al-Abiwardi
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: kahhala
      at: 7/10
      for:
        - name
        - author
    - work: hadiyya
      at: 1/746
      for:
        - name
        - author
    - work: idah
      at: 1/24
      for:
        - name
        - author
  review:
    status: model-labelled

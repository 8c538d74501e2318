- id: lataif-akhbar-al-uwal
  name:
    ar: لطائف أخبار الأول فيمن تصرف في مصر من الدول
    en: Lata'if Akhbar al-Uwal Fi-man Tasarrafa fi Misr min al-Duwal
    translit: Laṭāʼif akhbār al-uwal fī-man taṣarrafa fī Miṣr min al-duwal
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_2235
      for:
        - name
        - author
  review:
    status: model-labelled

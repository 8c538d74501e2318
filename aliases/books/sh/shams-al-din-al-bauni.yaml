- id: tuhfat-al-zurafa
  name:
    ar: تحفة الظرفاء في تاريخ الملوك والخلفاء
    en: Tuhfat al-Zurafa fi Tarikh al-Muluk wa-l-Khulafa
    translit: Tuḥfat al-ẓurafāʼ fī tārīkh al-mulūk wa-al-khulafāʼ
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 1/369
      for:
        - author
    - work: hadiyya
      at: 2/205
      for:
        - name
        - author
    - work: fihrist
      at: work_634
      for:
        - name
        - author
  review:
    status: model-labelled

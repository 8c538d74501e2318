- id: al-tarikh-al-yamini
  name:
    ar: التاريخ اليميني
    en: al-Tarikh al-Yamini
    translit: al-Tārīkh al-Yamīnī
  genres:
    - history
  prominence: 2
  aliases:
    popular-name:
      - تاريخ العتبي
  sources:
    - work: kashf
      at: 2/2052
      for:
        - author
    - work: tdv
      at: utbi-muhammed-b-abdulcebbar
      for:
        - name
        - author
    - work: fihrist
      at: work_3493
      for:
        - name
        - author
  review:
    status: model-labelled

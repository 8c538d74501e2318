- id: diwan-abd-al-razzaq-nawras
  name:
    ar: ديوان عبد الرزاق نورس
    en: Diwan Abd al-Razzaq Nawras
    translit: Dīwān ʻAbd al-Razzāq Nawras
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_8042
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-al-azimi
  name:
    ar: تاريخ العظيمي
    en: Tarikh al-Azimi
    translit: Tārīkh al-ʻAẓīmī
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: azimi
      for:
        - name
        - author
  review:
    status: model-labelled

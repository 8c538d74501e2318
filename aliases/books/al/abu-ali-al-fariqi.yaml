- id: al-fawaid-ala-al-muhadhdhab
  name:
    ar: الفوائد على المهذب
    en: al-Fawa'id ala al-Muhadhdhab
    translit: al-Fawāʼid ʻalá al-Muhadhdhab
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-muhadhdhab
  sources:
    - work: kashf
      at: 2/1302
      for:
        - author
      says:
        name: فوائد المهذب
    - work: hadiyya
      at: 1/279
      for:
        - author
      says:
        name: فوائد المهذب لأبي إسحاق الشيرازي
    - work: kahhala
      at: 3/195
      for:
        - name
        - author
  review:
    status: model-labelled

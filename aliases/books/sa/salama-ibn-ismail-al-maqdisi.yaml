- id: al-wasail-fi-furuq-al-masail
  name:
    ar: الوسائل في فروق المسائل
    en: al-Wasa'il fi Furuq al-Masa'il
    translit: al-Wasāʼil fī furūq al-masāʼil
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/2007
      for:
        - name
        - author
    - work: hadiyya
      at: 1/394
      for:
        - author
    - work: kahhala
      at: 4/235
      for:
        - name
        - author
  review:
    status: model-labelled

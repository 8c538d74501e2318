- id: salwat-al-talibin
  name:
    ar: سلوة الطالبين
    en: Salwat al-Talibin
    translit: Salwat al-ṭālibīn
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 9/273
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-alibba-fi-tarikh-al-ahsa
  name:
    ar: تحفة الألباء في تاريخ الأحساء
    en: Tuhfat al-Alibba fi Tarikh al-Ahsa
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 4/265
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawaid-muntaqat-min-hadith-abi-shuayb
  name:
    ar: فوائد منتقاة من حديث أبي شعيب الحراني
    en: Fawa'id Muntaqat min Hadith Abi Shu'ayb
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29712
  sources:
    - work: shamela
      at: "29712"
      for:
        - name
        - author
  review:
    status: model-labelled

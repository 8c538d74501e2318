- id: fawaid-abi-bakr-al-zubayri
  name:
    ar: فوائد أبي بكر الزبيري
    en: Fawa'id Abi Bakr al-Zubayri
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30384
  sources:
    - work: shamela
      at: "30384"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawaid-abi-muhammad-al-fakihi
  name:
    ar: فوائد أبي محمد الفاكهي
    en: Fawa'id Abi Muhammad al-Fakihi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9323
      editor: محمد بن عبد الله بن عايض الغباني
      publisher: مكتبة الرشد
      place: الرياض
      year: 1419/1998
  ids:
    openiti: 0353IbnMuhammadMakki.Fawaid
  sources:
    - work: shamela
      at: "9323"
      for:
        - name
        - author
  review:
    status: model-labelled

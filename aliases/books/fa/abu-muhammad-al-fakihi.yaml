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
      publisher: مكتبة الرشد
  ids:
    openiti: 0353IbnMuhammadMakki.Fawaid
  review:
    status: model-labelled

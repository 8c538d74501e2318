- id: majlis-abi-nasr-al-ghazi
  name:
    ar: مجلس أبي نصر الغازي
    en: Majlis Abi Nasr al-Ghazi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 24229
  review:
    status: model-labelled

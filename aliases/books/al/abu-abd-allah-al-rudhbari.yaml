- id: thalathat-majalis-min-amali-abi-abd-allah-al-rudhbari
  name:
    ar: ثلاثة مجالس من أمالي أبي عبد الله الروذباري
    en: Thalathat Majalis min Amali Abi Abd Allah al-Rudhbari
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29871
  review:
    status: model-labelled

- id: min-hadith-al-faqih-abi-al-qasim-al-shahrazuri
  name:
    ar: من حديث الفقيه أبي القاسم الشهرزوري عن شيوخه
    en: Min Hadith al-Faqih Abi al-Qasim al-Shahrazuri
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21691
  ids:
    openiti: 0427IbnCaliShahrazuri.Hadith
  sources:
    - work: shamela
      at: "21691"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: badhl-al-majhud
  name:
    ar: بذل المجهود في حل سنن أبي داود
    en: Badhl al-Majhud
    translit: Badhl al-majhūd fī ḥall Sunan Abī Dāwūd
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - بذل المجهود
  editions:
    - shamela: 14601
      editor: تقي الدين الندوي
      publisher: مركز الشيخ أبي الحسن الندوي للبحوث والدراسات الإسلامية
      year: 1427/2006
      volumes: 14
  relations:
    commentary-on:
      - sunan-abi-dawud
  ids:
    openiti: 1346KhalilAhmadSaharanpuri.BadhlMajhud
  review:
    status: model-labelled

- id: al-muhannad-ala-al-mufannad
  name:
    ar: المهند على المفند
    en: al-Muhannad ala al-Mufannad
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: al-fasiha-al-ajma
  name:
    ar: الفصيحة العجما في الكلام على حديث أحبب حبيبك هونا ما
    en: al-Fasiha al-Ajma
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 17736
  ids:
    openiti: 1226AhmadBarbir.Fasiha
  review:
    status: model-labelled

- id: al-mufakhara-bayna-al-ma-wa-al-hawa
  name:
    ar: المفاخرة بين الماء والهواء
    en: al-Mufakhara bayna al-Ma wa-l-Hawa
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 36079
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 1226AhmadBarbir.Mufakhara
  review:
    status: model-labelled

- id: al-fasiha-al-ajma
  name:
    ar: الفصيحة العجما في الكلام على حديث أحبب حبيبك هونا ما
    en: al-Fasiha al-Ajma
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 17736
      editor: رمزي سعد الدين دمشقية
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 1226AhmadBarbir.Fasiha
  sources:
    - work: shamela
      at: "17736"
      for:
        - name
        - author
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
      place: بيروت
      year: 1421/2000
      volumes: 1
  ids:
    openiti: 1226AhmadBarbir.Mufakhara
  sources:
    - work: openiti
      at: 1226AhmadBarbir.Mufakhara
      for:
        - author
    - work: shamela
      at: "36079"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqamat-al-barbir
  name:
    ar: مقامات البربير
    en: Maqamat al-Barbir
    translit: Maqāmāt al-Barbīr
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/183
      for:
        - name
        - author
    - work: idah
      at: 2/535
      for:
        - name
        - author
    - work: kahhala
      at: 1/281
      for:
        - name
        - author
  review:
    status: model-labelled

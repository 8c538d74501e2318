- id: al-sahih-min-al-akhbar-al-mujtama-ala-sihhatihi
  name:
    ar: الصحيح من الأخبار المجتمع على صحته
    en: al-Sahih min al-Akhbar al-Mujtama ala Sihhatihi
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 95
      publisher: دار عطاءات العلم
  sources:
    - work: shamela
      at: "95"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muttafiq-wa-al-muftariq-li-al-jawzaqi
  name:
    ar: المتفق والمفترق للجوزقي
    en: al-Muttafiq wa-l-Muftariq li-l-Jawzaqi
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 10/240
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jam-bayna-al-sahihayn-abu-bakr-al-jawzaqi
  name:
    ar: الجمع بين الصحيحين لأبي بكر الجوزقي
    en: al-Jam bayna al-Sahihayn li-Abi Bakr al-Jawzaqi
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 10/240
      for:
        - name
        - author
    - work: hadiyya
      at: 2/56
      for:
        - name
        - author
    - work: tdv
      at: cevzaki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujam-abd-al-khaliq-ibn-asad
  name:
    ar: معجم عبد الخالق بن أسد
    en: Mu'jam Abd al-Khaliq ibn Asad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 123581
      editor: نبيل سعد الدين جرار
      publisher: دار البشائر الإسلامية
      year: 1434/2013
  ids:
    openiti: 0564CabdKhaliqIbnAsadHanafi.Mucjam
  sources:
    - work: hadiyya
      at: 1/509
      for:
        - author
    - work: kahhala
      at: 5/109
      for:
        - author
  review:
    status: model-labelled

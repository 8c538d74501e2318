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
  ids:
    openiti: 0564CabdKhaliqIbnAsadHanafi.Mucjam
  review:
    status: model-labelled

- id: mujam-al-shuyukh-hibat-allah-al-saqati
  name:
    ar: معجم الشيوخ لهبة الله السقطي
    en: Mu'jam al-Shuyukh li-Hibat Allah al-Saqati
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/504
      for:
        - name
        - author
  review:
    status: model-labelled

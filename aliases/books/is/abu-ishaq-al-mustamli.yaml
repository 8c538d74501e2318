- id: mujam-al-shuyukh-abu-ishaq-al-mustamli
  name:
    ar: معجم الشيوخ لأبي إسحاق المستملي
    en: Mu'jam al-Shuyukh li-Abi Ishaq al-Mustamli
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/7
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujam-al-shuyukh-ahmad-ibn-mansur-al-kazaruni
  name:
    ar: معجم الشيوخ لأحمد بن منصور الكازروني
    en: Mu'jam al-Shuyukh li-Ahmad ibn Mansur al-Kazaruni
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 2/182
      for:
        - name
        - author
  review:
    status: model-labelled

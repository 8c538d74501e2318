- id: nuzhat-al-arwah-fi-bad-awsaf-al-janna-dar-al-afrah
  name:
    ar: نزهة الأرواح في بعض أوصاف الجنة دار الأفراح
    en: Nuzhat al-Arwah fi Ba'd Awsaf al-Janna Dar al-Afrah
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 13/274
      for:
        - name
        - author
  review:
    status: model-labelled

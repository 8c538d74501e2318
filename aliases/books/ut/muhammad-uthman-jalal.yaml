- id: al-tuhfa-al-saniyya-fi-lughatay-al-arab-wa-al-faransawiyya
  name:
    ar: التحفة السنية في لغتي العرب والفرنساوية
    en: al-Tuhfa al-Saniyya fi Lughatay al-Arab wa-l-Faransawiyya
    translit: al-Tuḥfah al-sanīyah fī lughatay al-ʻArab wa-al-Faransāwīyah
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 10/281
      for:
        - name
        - author
  review:
    status: model-labelled

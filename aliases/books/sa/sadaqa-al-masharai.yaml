- id: al-tatimma-fi-qiraat-al-thalatha-al-aimma
  name:
    ar: التتمة في قراءات الثلاثة الأئمة
    en: al-Tatimma fi Qira'at al-Thalatha al-A'imma
    translit: al-Tatimmah fī qirāʼāt al-thalāthah al-aʼimmah
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kahhala
      at: 5/18
      for:
        - name
        - author
    - work: tdv
      at: mesharai
      for:
        - name
        - author
  review:
    status: model-labelled

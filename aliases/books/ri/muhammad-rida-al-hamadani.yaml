- id: irshad-al-mudillin
  name:
    ar: إرشاد المضلين في إثبات نبوة خاتم النبيين
    en: Irshad al-Mudillin fi Ithbat Nubuwwat Khatam al-Nabiyyin
    translit: Irshād al-muḍillīn fī ithbāt nubūwat khātam al-nabīyīn
  language: fa
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 4/163
      for:
        - author
      says:
        name: ارشاد المضلين في نبوة خاتم النبيين
    - work: fihrist
      at: work_3034
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

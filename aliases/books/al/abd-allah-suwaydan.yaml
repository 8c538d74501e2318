- id: al-jawhar-al-fard-fi-al-kalam-ala-amma-bad
  name:
    ar: الجوهر الفرد في الكلام على أما بعد
    en: al-Jawhar al-Fard fi al-Kalam ala Amma Ba'd
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 6/89
      for:
        - name
        - author
    - work: hadiyya
      at: 1/489
      for:
        - name
        - author
    - work: idah
      at: 1/382
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arbaun-fi-fadail-ramadan
  name:
    ar: الأربعون في فضائل رمضان
    en: al-Arba'un fi Fada'il Ramadan
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 6/89
      for:
        - name
        - author
    - work: hadiyya
      at: 1/489
      for:
        - author
    - work: idah
      at: 1/55
      for:
        - name
        - author
  review:
    status: model-labelled

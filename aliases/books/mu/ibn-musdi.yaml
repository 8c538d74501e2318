- id: al-arbaun-al-mukhtara
  name:
    ar: الأربعون المختارة في فضل الحج والزيارة
    en: al-Arba'un al-Mukhtara fi Fadl al-Hajj wa-l-Ziyara
    translit: al-Arbaʻūn al-mukhtārah fī faḍl al-ḥajj wa-al-ziyārah
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 1/58
      for:
        - author
    - work: hadiyya
      at: 2/128
      for:
        - author
    - work: kahhala
      at: 12/140
      for:
        - name
        - author
    - work: tdv
      at: ibn-musdi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-musnad-al-gharib
  name:
    ar: المسند الغريب
    en: al-Musnad al-Gharib
    translit: al-Musnad al-gharīb
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kahhala
      at: 12/140
      for:
        - name
        - author
    - work: tdv
      at: ibn-musdi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilam-al-nasik-bi-alam-al-manasik
  name:
    ar: إعلام الناسك بأعلام المناسك
    en: I'lam al-Nasik bi-A'lam al-Manasik
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 12/140
      for:
        - name
        - author
    - work: tdv
      at: ibn-musdi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taqrib-fi-ilm-al-gharib
  name:
    ar: التقريب في علم الغريب
    en: al-Taqrib fi Ilm al-Gharib
    translit: al-Taqrīb fī ʻilm al-gharīb
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: kashf
      at: 1/464
      for:
        - name
        - author
    - work: hadiyya
      at: 2/410
      for:
        - name
        - author
    - work: kahhala
      at: 12/148
      for:
        - name
        - author
    - work: tdv
      at: ibn-hatibuddehse
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-al-matali
  name:
    ar: تهذيب المطالع لترغيب المطالع
    en: Tahdhib al-Matali li-Targhib al-Mutali
    translit: Tahdhīb al-Maṭāliʻ li-targhīb al-muṭāliʻ
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/410
      for:
        - name
        - author
    - work: idah
      at: 1/342
      for:
        - name
        - author
    - work: tdv
      at: ibn-hatibuddehse
      for:
        - name
        - author
  review:
    status: model-labelled

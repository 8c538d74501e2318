- id: ghayth-naf-al-talibin
  name:
    ar: غيث نفع الطالبين
    en: Ghayth Naf al-Talibin
    translit: Ghayth nafʻ al-ṭālibīn
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 10/44
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anis-al-talibin-wa-uddat-al-salikin
  name:
    ar: أنيس الطالبين وعدة السالكين
    en: Anis al-Talibin wa-Uddat al-Salikin
    translit: Anīs al-ṭālibīn wa-ʻuddat al-sālikīn
  language: fa
  genres:
    - sufism
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/427
      for:
        - name
        - author
    - work: kahhala
      at: 5/22
      for:
        - name
        - author
  review:
    status: model-labelled

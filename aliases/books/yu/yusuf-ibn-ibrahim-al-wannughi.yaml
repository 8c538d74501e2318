- id: kifayat-al-nasik
  name:
    ar: كفاية الناسك في علم المناسك
    en: Kifayat al-Nasik fi Ilm al-Manasik
    translit: Kifāyat al-nāsik fī ʻilm al-manāsik
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kashf
      at: 2/1501
      for:
        - name
        - author
    - work: hadiyya
      at: 2/560
      for:
        - name
        - author
    - work: kahhala
      at: 13/268
      for:
        - name
        - author
  review:
    status: model-labelled

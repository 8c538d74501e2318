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
        - author
      says:
        name: كفاية الناسك في المناسك
    - work: hadiyya
      at: 2/560
      for:
        - name
        - author
    - work: kahhala
      at: 13/268
      for:
        - author
      says:
        name: كفاية الناسك في المناسك
  review:
    status: model-labelled

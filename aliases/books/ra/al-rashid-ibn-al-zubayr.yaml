- id: jinan-al-janan-wa-riyad-al-adhhan
  name:
    ar: جنان الجنان ورياض الأذهان
    en: Jinan al-Janan wa-Riyad al-Adhhan
    translit: Jinān al-janān wa-riyāḍ al-adhhān
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/606
      for:
        - name
        - author
    - work: hadiyya
      at: 1/86
      for:
        - name
        - author
    - work: kahhala
      at: 1/315
      for:
        - name
        - author
  review:
    status: model-labelled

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

- id: umniyyat-al-almai-wa-munyat-al-muddai
  name:
    ar: أمنية الألمعي ومنية المدعي
    en: Umniyyat al-Alma'i wa-Munyat al-Mudda'i
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 0563RashidAswani.UmniyyatAlmaci
  sources:
    - work: openiti
      at: 0563RashidAswani.UmniyyatAlmaci
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risalat-al-waba-wa-jawaz-al-firar-anhu
  name:
    ar: رسالة الوباء وجواز الفرار عنه
    en: Risalat al-Waba wa-Jawaz al-Firar anhu
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 12/243
      for:
        - name
        - author
    - work: hadiyya
      at: 2/433
      for:
        - name
        - author
    - work: kashf
      at: 1/897
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zubdat-al-rasail
  name:
    ar: زبدة الرسائل في معرفة الأوائل
    en: Zubdat al-Rasa'il fi Ma'rifat al-Awa'il
    translit: Zubdat al-rasāʼil fī maʻrifat al-awāʼil
  language: ota
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 2/952
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/532
      for:
        - name
        - author
    - work: kahhala
      at: 13/236
      for:
        - name
        - author
  review:
    status: model-labelled

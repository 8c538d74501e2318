- id: al-nubadh-al-namiya-fi-al-qiraat-al-thamaniya
  name:
    ar: النبذ النامية في القراءات الثمانية
    en: al-Nubadh al-Namiya fi al-Qira'at al-Thamaniya
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 13/181
      for:
        - name
        - author
    - work: hadiyya
      at: 2/519
      for:
        - name
        - author
    - work: kashf
      at: 2/1923
      for:
        - name
        - author
  review:
    status: model-labelled

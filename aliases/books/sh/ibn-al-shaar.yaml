- id: qalaid-al-juman-fi-faraid-shuara-hadha-al-zaman
  name:
    ar: قلائد الجمان في فرائد شعراء هذا الزمان
    en: Qala'id al-Juman fi Fara'id Shu'ara Hadha al-Zaman
  genres:
    - biography
  prominence: 2
  aliases:
    popular-name:
      - عقود الجمان في شعراء هذا الزمان
  editions:
    - shamela: 20990
      editor: كامل سلمان الجبوري
      publisher: دار الكتب العلمية
      place: بيروت
      year: 2005 CE
      volumes: 9
  ids:
    openiti: 0654IbnShaccarMawsili.Qalaid
  sources:
    - work: kashf
      at: 2/1154
      for:
        - author
    - work: hadiyya
      at: 2/3
      for:
        - name
        - author
    - work: kahhala
      at: 8/171
      for:
        - name
        - author
  review:
    status: model-labelled

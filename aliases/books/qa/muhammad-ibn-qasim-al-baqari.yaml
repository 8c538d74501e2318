- id: ghunyat-al-talibin-wa-munyat-al-raghibin
  name:
    ar: غنية الطالبين ومنية الراغبين
    en: Ghunyat al-Talibin wa-Munyat al-Raghibin
    translit: Ghunyat al-ṭālibīn wa-munyat al-rāghibīn
  genres:
    - recitation
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/307
      for:
        - name
        - author
    - work: idah
      at: 2/149
      for:
        - name
        - author
    - work: kahhala
      at: 11/136
      for:
        - name
        - author
    - work: tdv
      at: bakari
      for:
        - name
        - author
    - work: fihrist
      at: work_7635
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawaid-al-muqarrara-muhammad-ibn-qasim-al-baqari
  name:
    ar: القواعد المقررة لمحمد بن قاسم البقري
    en: al-Qawa'id al-Muqarrara li-Muhammad ibn Qasim al-Baqari
  genres:
    - recitation
  prominence: 1
  sources:
    - work: fihrist
      at: work_1411
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-khabir-fi-iqamat-al-qasdir
  name:
    ar: بغية الخبير في إقامة القصدير
    en: Bughyat al-Khabir fi Iqamat al-Qasdir
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 7/98
      for:
        - name
        - author
    - work: hadiyya
      at: 1/724
      for:
        - name
        - author
    - work: kashf
      at: 1/248
      for:
        - name
        - author
  review:
    status: model-labelled

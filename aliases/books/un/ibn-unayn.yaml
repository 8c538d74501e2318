- id: al-tarikh-al-azizi
  name:
    ar: التاريخ العزيزي
    en: al-Tarikh al-Azizi
    translit: al-Tārīkh al-ʻAzīzī
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/298
      for:
        - name
        - author
    - work: hadiyya
      at: 2/113
      for:
        - name
        - author
    - work: kahhala
      at: 12/79
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-ibn-unayn
  name:
    ar: ديوان ابن عنين
    en: Diwan Ibn Unayn
    translit: Dīwān Ibn ʻUnayn
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 1/767
      for:
        - name
        - author
    - work: fihrist
      at: work_2692
      for:
        - name
        - author
  review:
    status: model-labelled

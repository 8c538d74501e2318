- id: al-ibana-muhammad-ibn-bayan-al-kazaruni
  name:
    ar: الإبانة لمحمد بن بيان الكازروني
    en: al-Ibana li-Muhammad ibn Bayan al-Kazaruni
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/71
      for:
        - name
        - author
    - work: kashf
      at: 1/1
      for:
        - name
        - author
  review:
    status: model-labelled

- id: takhmis-al-burda-abd-al-latif-al-tawili
  name:
    ar: تخميس البردة لعبد اللطيف الطويلي
    en: Takhmis al-Burda li-Abd al-Latif al-Tawili
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 6/15
      for:
        - author
      says:
        name: تخميس قصيدة البردة
    - work: hadiyya
      at: 1/617
      for:
        - author
      says:
        name: تخميس قصيدة البردة
  review:
    status: model-labelled

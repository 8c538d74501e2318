- id: nadrat-al-ighrid-fi-nusrat-al-qarid
  name:
    ar: نضرة الإغريض في نصرة القريض
    en: Nadrat al-Ighrid fi Nusrat al-Qarid
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 629
  sources:
    - work: kashf
      at: 2/1959
      for:
        - name
        - author
    - work: hadiyya
      at: 2/464
      for:
        - name
        - author
    - work: kahhala
      at: 12/300
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mudahat-amthal-kalila-wa-dimna
  name:
    ar: مضاهاة أمثال كليلة ودمنة
    en: Mudahat Amthal Kalila wa-Dimna
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 674
  relations:
    study-of:
      - kalila-wa-dimna
  ids:
    openiti: 0400IbnHusaynYamani.MudahatAmthal
  sources:
    - work: kashf
      at: 2/1712
      for:
        - name
        - author
    - work: zirikli
      at: اليمني
      for:
        - author
  review:
    status: model-labelled

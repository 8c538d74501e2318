- id: fi-al-mirat-li-abd-al-aziz-al-bishri
  name:
    ar: في المرآة لعبد العزيز البشري
    en: Fi al-Mir'at li-Abd al-Aziz al-Bishri
    translit: Fī al-mirʼāh li-ʻAbd al-ʻAzīz al-Bishrī
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1362CabdCazizBishri.FilMiraa
  sources:
    - work: openiti
      at: 1362CabdCazizBishri.FilMiraa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-saqifa-li-ahmad-ibn-abd-al-aziz-al-jawhari
  name:
    ar: السقيفة لأحمد بن عبد العزيز الجوهري
    en: al-Saqifa li-Ahmad ibn Abd al-Aziz al-Jawhari
    translit: al-Saqīfah li-Aḥmad ibn ʻAbd al-ʻAzīz al-Jawharī
  genres:
    - history
  prominence: 1
  ids:
    openiti: 0323IbnCabdCazizBasri.Saqifa
  sources:
    - work: openiti
      at: 0323IbnCabdCazizBasri.Saqifa
      for:
        - name
        - author
  review:
    status: model-labelled

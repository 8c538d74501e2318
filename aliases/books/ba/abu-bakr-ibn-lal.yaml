- id: min-hadith-abi-bakr-ahmad-ibn-ali-ibn-lal
  name:
    ar: من حديث أبي بكر أحمد بن علي بن لال عن شيوخه
    en: Min Hadith Abi Bakr Ahmad ibn Ali ibn Lal
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21685
  ids:
    openiti: 0398IbnCaliHamadhani.Hadith
  sources:
    - work: shamela
      at: "21685"
      for:
        - name
        - author
  review:
    status: model-labelled

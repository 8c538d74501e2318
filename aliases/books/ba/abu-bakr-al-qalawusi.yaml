- id: al-khitam-al-mafdud
  name:
    ar: الختام المفضوض عن خلاصة علم العروض
    en: al-Khitam al-Mafdud an Khulasat Ilm al-Arud
    translit: al-Khitām al-mafḍūḍ ʻan khulāṣat ʻilm al-ʻarūḍ
  genres:
    - prosody
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/141
      for:
        - name
        - author
    - work: idah
      at: 1/427
      for:
        - name
        - author
    - work: kahhala
      at: 9/34
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-gharib-sibawayh
  name:
    ar: تفسير غريب سيبويه
    en: Tafsir Gharib Sibawayh
    translit: Tafsīr gharīb Sībawayh
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/422
      for:
        - name
        - author
    - work: idah
      at: 2/282
      for:
        - name
        - author
    - work: tdv
      at: cermi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tafsir-li-ali-ibn-babawayh-al-qummi
  name:
    ar: التفسير لعلي بن بابويه القمي
    en: al-Tafsir li-Ali ibn Babawayh al-Qummi
    translit: al-Tafsīr li-ʻAlī ibn Bābawayh al-Qummī
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/678
      for:
        - name
        - author
    - work: kahhala
      at: 7/81
      for:
        - name
        - author
    - work: tdv
      at: ibn-babeveyh-ebul-hasan
      for:
        - name
        - author
  review:
    status: model-labelled

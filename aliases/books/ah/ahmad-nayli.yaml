- id: al-fadl-al-wahbi
  name:
    ar: الفضل الوهبي في ترجمة الجانب الغربي
    en: al-Fadl al-Wahbi fi Tarjamat al-Janib al-Gharbi
    translit: al-Faḍl al-wahbī fī tarjamat al-Jānib al-gharbī
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/174
      for:
        - name
        - author
    - work: kahhala
      at: 2/197
      for:
        - name
        - author
    - work: tdv
      at: neyli
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-insan-al-kamil-al-jili
  name:
    ar: الإنسان الكامل في معرفة الأواخر والأوائل
    en: al-Insan al-Kamil
    translit: al-Insān al-kāmil fī maʻrifat al-awākhir wa-al-awāʼil
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - الإنسان الكامل
    english-title:
      - Universal Man
    english-gloss:
      - The Perfect Man
  translations:
    - language: fr
      title: De l'homme universel
    - language: tr
      title: İnsân-ı Kâmil
  sources:
    - work: kashf
      at: 1/181
      for:
        - name
        - author
    - work: hadiyya
      at: 1/610
      for:
        - name
        - author
    - work: kahhala
      at: 5/313
      for:
        - name
        - author
    - work: fihrist
      at: work_490
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kawakib-al-nayyirat
  name:
    ar: الكواكب النيرات في معرفة من اختلط من الرواة الثقات
    en: al-Kawakib al-Nayyirat
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الكواكب النيرات
  editions:
    - shamela: 309
      editor: عبد القيوم عبد رب النبي
      publisher: جامعة أم القرى
      year: 1401/1981
  sources:
    - work: idah
      at: 2/391
      for:
        - author
    - work: hadiyya
      at: 1/231
      for:
        - author
    - work: zirikli
      at: ابن الكيال
      for:
        - name
        - author
  review:
    status: model-labelled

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
      publisher: دار المأمون
  review:
    status: model-labelled

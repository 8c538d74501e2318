- id: al-kafil-bi-nayl-al-sul
  name:
    ar: الكافل بنيل السول في علم الأصول
    en: al-Kafil bi-Nayl al-Sul
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - متن الكافل
  editions:
    - shamela: 35182
      editor: الوليد بن عبد الرحمن بن محمد آل فريان
      publisher: دار عالم الفوائد
  ids:
    openiti: 0957MuhammadIbnYahyaBahranZaydi.KafilBiNaylSul
  sources:
    - work: openiti
      at: 0957MuhammadIbnYahyaBahranZaydi.KafilBiNaylSul
      for:
        - author
    - work: shamela
      at: "35182"
      for:
        - name
        - author
  review:
    status: model-labelled

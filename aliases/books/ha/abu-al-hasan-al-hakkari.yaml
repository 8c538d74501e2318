- id: hadiyyat-al-ahya-ila-al-amwat
  name:
    ar: هدية الأحياء إلى الأموات وما يصل إليهم
    en: Hadiyyat al-Ahya ila al-Amwat
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 26926
      editor: أبو عبد الرحمن شوكت بن رفقي شحالتوغ
      publisher: الدار الأثرية
      year: 1430/2009
  ids:
    openiti: 0486IbnAhmadHakkari.HadiyyatAhya
  sources:
    - work: kashf
      at: 2/2042
      for:
        - author
  review:
    status: model-labelled

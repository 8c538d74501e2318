- id: manzumat-al-maqsur-wa-al-mamdud
  name:
    ar: منظومة المقصور والممدود
    en: Manzumat al-Maqsur wa-l-Mamdud
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 14568
      editor: علي حسين البواب
      publisher: مكتبة الثقافة الدينية
      year: 1419
  ids:
    openiti: 0780IbnJabirAndalusi.ManzumatMaqsur
  sources:
    - work: openiti
      at: 0780IbnJabirAndalusi.ManzumatMaqsur
      for:
        - author
    - work: shamela
      at: "14568"
      for:
        - name
        - author
  review:
    status: model-labelled

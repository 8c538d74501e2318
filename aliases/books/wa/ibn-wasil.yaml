- id: mufarrij-al-kurub
  name:
    ar: مفرج الكروب في أخبار بني أيوب
    en: Mufarrij al-Kurub
    translit: Mufarrij al-kurūb fī akhbār Banī Ayyūb
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - مفرج الكروب
    english-gloss:
      - The Dispeller of Anxieties in the History of the Ayyubids
  editions:
    - shamela: 16362
      publisher: دار الكتب والوثائق القومية
      year: 1377/1957
      volumes: 5
  ids:
    openiti: 0697IbnWasil.MufarrijKurub
  sources:
    - work: kashf
      at: 2/1772
      for:
        - author
    - work: kahhala
      at: 10/17
      for:
        - name
        - author
    - work: fihrist
      at: work_248
      for:
        - name
        - author
  review:
    status: model-labelled

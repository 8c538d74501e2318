- id: takhlis-al-durar-fi-tafsir-al-ay-wa-l-suwar
  name:
    ar: تخليص الدرر في تفسير الآي والسور
    en: Takhlis al-Durar fi Tafsir al-Ay wa-l-Suwar
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/506
      for:
        - name
        - author
    - work: idah
      at: 1/270
      for:
        - name
        - author
  review:
    status: model-labelled

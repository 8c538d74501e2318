- id: al-nukat-al-asriyya
  name:
    ar: النكت العصرية في أخبار الوزراء المصرية
    en: al-Nukat al-Asriyya
  genres:
    - history
    - literature
  prominence: 2
  aliases:
    short-title:
      - النكت العصرية
  editions:
    - shamela: 9248
      editor: هرتويغ درنبرغ
      publisher: مطبعة مرسو
      place: Paris
      year: 1897 CE
      volumes: 1
  ids:
    openiti: 0569CumaraYamani.NukatCasriyya
  sources:
    - work: kashf
      at: 2/1977
      for:
        - name
        - author
    - work: hadiyya
      at: 1/779
      for:
        - name
        - author
    - work: zirikli
      at: عمارة اليمني
      for:
        - name
        - author
  review:
    status: model-labelled

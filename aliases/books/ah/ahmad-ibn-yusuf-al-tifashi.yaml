- id: surur-al-nafs-bi-madarik-al-hawass-al-khams
  name:
    ar: سرور النفس بمدارك الحواس الخمس
    en: Surur al-Nafs bi-Madarik al-Hawass al-Khams
  co_authors:
    - ibn-manzur
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 1032
      editor: إحسان عباس
      publisher: المؤسسة العربية للدراسات والنشر
      place: بيروت
      year: 1980 CE
  sources:
    - work: kashf
      at: 2/990
      for:
        - name
        - author
    - work: hadiyya
      at: 1/94
      for:
        - name
        - author
  review:
    status: model-labelled

- id: azhar-al-afkar-fi-jawahir-al-ahjar
  name:
    ar: أزهار الأفكار في جواهر الأحجار
    en: Azhar al-Afkar fi Jawahir al-Ahjar
  genres:
    - other-sciences
  prominence: 2
  aliases:
    english-title:
      - Arab Roots of Gemology
  sources:
    - work: kashf
      at: 1/72
      for:
        - name
        - author
    - work: hadiyya
      at: 1/94
      for:
        - name
        - author
    - work: kahhala
      at: 2/208
      for:
        - name
        - author
    - work: fihrist
      at: work_3113
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawharat-al-nafs
  name:
    ar: جوهرة النفس في معرفة التاريخ المستعمل وحل درجة الشمس
    en: Jawharat al-Nafs fi Ma'rifat al-Tarikh al-Musta'mal wa-Hall Darajat al-Shams
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/70
      for:
        - name
        - author
    - work: hadiyya
      at: 1/474
      for:
        - name
        - author
    - work: idah
      at: 1/386
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadiyyat-al-ahbab-fi-tafsir-azam-ayat-al-kitab
  name:
    ar: هدية الأحباب في تفسير أعظم آيات الكتاب
    en: Hadiyyat al-Ahbab fi Tafsir A'zam Ayat al-Kitab
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/474
      for:
        - name
        - author
    - work: kashf
      at: 2/2042
      for:
        - name
        - author
  review:
    status: model-labelled

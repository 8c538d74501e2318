- id: irshad-al-rahman
  name:
    ar: إرشاد الرحمن لأسباب النزول والنسخ والمتشابه وتجويد القرآن
    en: Irshad al-Rahman li-Asbab al-Nuzul wa-l-Naskh wa-l-Mutashabih wa-Tajwid al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 6/287
      for:
        - name
        - author
    - work: hadiyya
      at: 1/665
      for:
        - name
        - author
    - work: idah
      at: 1/60
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-kawkabayn-al-nayyirayn
  name:
    ar: كتاب الكوكبين النيرين في حل ألفاظ الجلالين
    en: Kitab al-Kawkabayn al-Nayyirayn fi Hall Alfaz al-Jalalayn
  genres:
    - tafsir
  prominence: 1
  relations:
    gloss-on:
      - tafsir-al-jalalayn
  sources:
    - work: kahhala
      at: 6/287
      for:
        - name
        - author
    - work: hadiyya
      at: 1/665
      for:
        - author
      says:
        name: الكوكب النيرين في حل ألفاظ الجلالين في التفسير حاشية
    - work: idah
      at: 2/395
      for:
        - name
        - author
  review:
    status: model-labelled

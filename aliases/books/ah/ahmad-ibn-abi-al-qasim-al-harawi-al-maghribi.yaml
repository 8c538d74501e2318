- id: bidayat-al-murid
  name:
    ar: بداية المريد في الجد والمجاهدة وتحقيق المراقبة والمشاهدة
    en: Bidayat al-Murid fi al-Jidd wa-l-Mujahada wa-Tahqiq al-Muraqaba wa-l-Mushahada
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 2/49
      for:
        - name
        - author
    - work: hadiyya
      at: 1/152
      for:
        - name
        - author
    - work: idah
      at: 1/169
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-al-nafisa-fi-fadail-al-adiya-al-sharifa
  name:
    ar: الدرر النفيسة في فضائل الأدعية الشريفة
    en: al-Durar al-Nafisa fi Fada'il al-Ad'iya al-Sharifa
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 2/49
      for:
        - name
        - author
    - work: hadiyya
      at: 1/152
      for:
        - name
        - author
    - work: idah
      at: 1/470
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fusus-al-adilla-al-muhaqqaqa
  name:
    ar: فصوص الأدلة المحققة في نصوص الاستغفار المطلقة
    en: Fusus al-Adilla al-Muhaqqaqa fi Nusus al-Istighfar al-Mutlaqa
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 3/87
      for:
        - name
        - author
    - work: hadiyya
      at: 1/245
      for:
        - name
        - author
    - work: idah
      at: 2/192
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jadda-al-qawima
  name:
    ar: الجادة القويمة إلى تحقيق مسألة الوجود وتعلق القدرة القديمة
    en: al-Jadda al-Qawima ila Tahqiq Mas'alat al-Wujud wa-Ta'alluq al-Qudra al-Qadima
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 3/87
      for:
        - name
        - author
    - work: hadiyya
      at: 1/245
      for:
        - name
        - author
    - work: idah
      at: 1/348
      for:
        - author
  review:
    status: model-labelled

- id: bayan-al-tasdiq
  name:
    ar: بيان التصديق
    en: Bayan al-Tasdiq
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 3/87
      for:
        - name
        - author
    - work: hadiyya
      at: 1/245
      for:
        - name
        - author
    - work: idah
      at: 1/204
      for:
        - name
        - author
  review:
    status: model-labelled

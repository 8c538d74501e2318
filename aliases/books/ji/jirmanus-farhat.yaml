- id: bahth-al-matalib
  name:
    ar: بحث المطالب
    en: Bahth al-Matalib
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/250
      for:
        - name
        - author
    - work: fihrist
      at: work_242
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muthallathat-al-durriyya
  name:
    ar: المثلثات الدرية
    en: al-Muthallathat al-Durriyya
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 3/128
      for:
        - name
        - author
    - work: tdv
      at: ferhat-cermanus
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulugh-al-arab-fi-ilm-al-adab
  name:
    ar: بلوغ الأرب في علم الأدب
    en: Bulugh al-Arab fi Ilm al-Adab
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: fihrist
      at: work_992
      for:
        - author
      says:
        name: بلوغ الارب في فن الادب
  review:
    status: model-labelled

- id: shifa-al-asqam-wa-dawa-al-alam
  name:
    ar: شفاء الأسقام ودواء الآلام
    en: Shifa al-Asqam wa-Dawa al-Alam
    translit: Shifāʼ al-asqām wa-dawāʼ al-ālām
  genres:
    - medicine
  prominence: 2
  ids:
    openiti: 0816HajjiBasha.ShifaAqsam
  sources:
    - work: fihrist
      at: work_4232
      for:
        - name
        - author
    - work: openiti
      at: 0816HajjiBasha.ShifaAqsam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majma-al-anwar
  name:
    ar: مجمع الأنوار في جميع الأسرار
    en: Majma al-Anwar fi Jami al-Asrar
    translit: Majmaʻ al-anwār fī jamīʻ al-asrār
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 2/1598
      for:
        - name
        - author
    - work: hadiyya
      at: 1/345
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-farida-fi-dhikr-al-aghdhiya-al-mufida
  name:
    ar: الفريدة في ذكر الأغذية المفيدة
    en: al-Farida fi Dhikr al-Aghdhiya al-Mufida
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/345
      for:
        - name
        - author
    - work: tdv
      at: haci-pasa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tashil-fi-al-tibb
  name:
    ar: التسهيل في الطب
    en: al-Tashil fi al-Tibb
  language: ota
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/345
      for:
        - name
        - author
    - work: kashf
      at: 1/408
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: mashariq-al-anwar
  name:
    ar: مشارق الأنوار في بيان فضل الورع من السنة وكلام الأخيار
    en: Mashariq al-Anwar fi Bayan Fadl al-Wara min al-Sunna wa-Kalam al-Akhyar
    translit: Mashāriq al-anwār fī bayān faḍl al-waraʻ min al-sunnah wa-kalām al-akhyār
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/811
      for:
        - name
        - author
    - work: idah
      at: 2/483
      for:
        - name
        - author
    - work: kahhala
      at: 8/33
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-akyas
  name:
    ar: تحفة الأكياس في حسن الظن بالناس
    en: Tuhfat al-Akyas fi Husn al-Zann bi-l-Nas
    translit: Tuḥfat al-akyās fī ḥusn al-ẓann bi-al-nās
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/811
      for:
        - name
        - author
    - work: idah
      at: 1/242
      for:
        - name
        - author
    - work: kahhala
      at: 8/33
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqalid-al-asanid
  name:
    ar: مقاليد الأسانيد
    en: Maqalid al-Asanid
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 8/33
      for:
        - name
        - author
    - work: idah
      at: 2/535
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-zunun-fi-asma-al-shuruh-wa-al-mutun
  name:
    ar: كشف الظنون في أسماء الشروح والمتون
    en: Kashf al-Zunun fi Asma al-Shuruh wa-l-Mutun
    translit: Kashf al-ẓunūn fī asmāʼ al-shurūḥ wa-al-mutūn
  genres:
    - bibliography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/343
      for:
        - name
        - author
    - work: idah
      at: 2/361
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashnif-al-sam-fi-tafdil-al-basar-ala-al-sam
  name:
    ar: تشنيف السمع في تفضيل البصر على السمع
    en: Tashnif al-Sam fi Tafdil al-Basar ala al-Sam
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 12/32
      for:
        - name
        - author
    - work: hadiyya
      at: 2/343
      for:
        - name
        - author
    - work: idah
      at: 1/291
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kalimat-al-bakriyya
  name:
    ar: الكلمات البكرية في حل معاني الآجرومية
    en: al-Kalimat al-Bakriyya fi Hall Ma'ani al-Ajurrumiyya
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-ajurrumiyya
  sources:
    - work: kahhala
      at: 12/32
      for:
        - name
        - author
    - work: hadiyya
      at: 2/343
      for:
        - name
        - author
    - work: idah
      at: 2/378
      for:
        - name
        - author
  review:
    status: model-labelled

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

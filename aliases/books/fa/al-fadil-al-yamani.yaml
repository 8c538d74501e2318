- id: durar-al-asdaf
  name:
    ar: درر الأصداف في حل عقد الكشاف
    en: Durar al-Asdaf fi Hall Uqad al-Kashshaf
    translit: Durar al-aṣdāf fī ḥall ʻuqad al-Kashshāf
  genres:
    - tafsir
  prominence: 1
  relations:
    gloss-on:
      - al-kashshaf
  sources:
    - work: hadiyya
      at: 2/527
      for:
        - author
    - work: kahhala
      at: 13/219
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-ashraf-fi-kashf-ghawamid-al-kashshaf
  name:
    ar: تحفة الأشراف في كشف غوامض الكشاف
    en: Tuhfat al-Ashraf fi Kashf Ghawamid al-Kashshaf
    translit: Tuḥfat al-ashrāf fī kashf ghawāmiḍ al-Kashshāf
  genres:
    - tafsir
  prominence: 1
  relations:
    gloss-on:
      - al-kashshaf
  sources:
    - work: hadiyya
      at: 2/527
      for:
        - name
        - author
    - work: kahhala
      at: 13/219
      for:
        - name
        - author
  review:
    status: model-labelled

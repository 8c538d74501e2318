- id: idah-al-khawalif
  name:
    ar: إيضاح الخوالف في رسم مصاحف السوالف
    en: Idah al-Khawalif fi Rasm Masahif al-Sawalif
    translit: Īḍāḥ al-khawālif fī rasm maṣāḥif al-sawālif
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/209
      for:
        - name
        - author
    - work: hadiyya
      at: 2/106
      for:
        - name
        - author
    - work: tdv
      at: semerkandi-muhammed-b-mahmud
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-farid-fi-nazm-al-tajwid
  name:
    ar: العقد الفريد في نظم التجويد
    en: al-Iqd al-Farid fi Nazm al-Tajwid
    translit: al-ʻIqd al-farīd fī naẓm al-tajwīd
  genres:
    - recitation
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/106
      for:
        - author
      says:
        name: عقد الفريد في علم التجويد قصيدة
    - work: kahhala
      at: 12/4
      for:
        - author
    - work: tdv
      at: semerkandi-muhammed-b-mahmud
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-asrar-fi-rasm-masahif-al-amsar
  name:
    ar: كشف الأسرار في رسم مصاحف الأمصار
    en: Kashf al-Asrar fi Rasm Masahif al-Amsar
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 12/4
      for:
        - name
        - author
    - work: tdv
      at: semerkandi-muhammed-b-mahmud
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fusul-al-wafiyya
  name:
    ar: الفصول الوفية في السادة الصوفية
    en: al-Fusul al-Wafiyya fi al-Sada al-Sufiyya
    translit: al-Fuṣūl al-wafīyah fī al-sādah al-Ṣūfīyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kahhala
      at: 11/254
      for:
        - name
        - author
    - work: tdv
      at: seyh-vefa-er-rifai
      for:
        - name
        - author
  review:
    status: model-labelled

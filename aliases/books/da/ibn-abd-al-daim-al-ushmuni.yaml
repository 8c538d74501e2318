- id: al-khulasa-al-mardiyya
  name:
    ar: الخلاصة المرضية في سلوك طريق الصوفية
    en: al-Khulasa al-Mardiyya fi Suluk Tariq al-Sufiyya
    translit: al-Khulāṣah al-marḍīyah fī sulūk ṭarīq al-Ṣūfīyah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kashf
      at: 1/719
      for:
        - name
        - author
    - work: hadiyya
      at: 2/210
      for:
        - name
        - author
    - work: kahhala
      at: 8/273
      for:
        - name
        - author
  review:
    status: model-labelled

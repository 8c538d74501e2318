- id: al-tasfiya-fi-ahwal-al-mutasawwifa
  name:
    ar: التصفية في أحوال المتصوفة
    en: al-Tasfiya fi Ahwal al-Mutasawwifa
    translit: al-Taṣfiyah fī aḥwāl al-mutaṣawwifah
  language: fa
  genres:
    - sufism
  prominence: 2
  aliases:
    popular-name:
      - صوفي نامه
  sources:
    - work: tdv
      at: abbadi-ebu-mansur
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manaqib-al-sufiyya
  name:
    ar: مناقب الصوفية
    en: Manaqib al-Sufiyya
    translit: Manāqib al-Ṣūfīyah
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: abbadi-ebu-mansur
      for:
        - name
        - author
  review:
    status: model-labelled

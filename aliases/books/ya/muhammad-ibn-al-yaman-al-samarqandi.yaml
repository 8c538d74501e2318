- id: maalim-al-din-li-muhammad-ibn-al-yaman-al-samarqandi
  name:
    ar: معالم الدين لمحمد بن اليمان السمرقندي
    en: Ma'alim al-Din li-Muhammad ibn al-Yaman al-Samarqandi
    translit: Maʻālim al-dīn li-Muḥammad ibn al-Yamān al-Samarqandī
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1726
      for:
        - name
        - author
    - work: hadiyya
      at: 2/17
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-karramiyya-muhammad-ibn-al-yaman-al-samarqandi
  name:
    ar: الرد على الكرامية لمحمد بن اليمان السمرقندي
    en: al-Radd ala al-Karramiyya li-Muhammad ibn al-Yaman al-Samarqandi
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 12/120
      for:
        - name
        - author
    - work: hadiyya
      at: 2/17
      for:
        - name
        - author
  review:
    status: model-labelled

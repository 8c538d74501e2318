- id: risala-fi-al-banj-wa-al-hashish-wa-tahrimiha
  name:
    ar: رسالة في البنج والحشيش وتحريمها
    en: Risala fi al-Banj wa-l-Hashish wa-Tahrimiha
    translit: Risālah fī al-banj wa-al-ḥashīsh wa-taḥrīmihā
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/851
      for:
        - name
        - author
    - work: hadiyya
      at: 1/28
      for:
        - name
        - author
    - work: tdv
      at: dede-congi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-siyasa-al-shariyya-li-dadah-junki
  name:
    ar: السياسة الشرعية لدده جونكي
    en: al-Siyasa al-Shar'iyya li-Dadah Junki
    translit: al-Siyāsah al-sharʻīyah li-Dadah Jūnkī
  genres:
    - governance
  prominence: 2
  sources:
    - work: tdv
      at: dede-congi
      for:
        - name
        - author
  review:
    status: model-labelled

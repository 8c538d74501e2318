- id: faraid-al-kharaid
  name:
    ar: فرائد الخرائد
    en: Fara'id al-Khara'id
    translit: Farāʼid al-kharāʼid
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 2/1242
      for:
        - name
        - author
    - work: hadiyya
      at: 2/552
      for:
        - name
        - author
    - work: kahhala
      at: 13/306
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanzih-al-quran-al-sharif
  name:
    ar: تنزيه القرآن الشريف عن وصمة اللحن والتحريف
    en: Tanzih al-Qur'an al-Sharif an Wasmat al-Lahn wa-l-Tahrif
    translit: Tanzīh al-Qurʼān al-sharīf ʻan waṣmat al-laḥn wa-al-taḥrīf
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/552
      for:
        - author
    - work: kahhala
      at: 13/306
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dhakhair-li-mujalli-ibn-jumay
  name:
    ar: الذخائر لمجلي بن جميع
    en: al-Dhakha'ir li-Mujalli ibn Jumay
    translit: al-Dhakhāʼir li-Mujallī ibn Jumayʻ
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/5
      for:
        - name
        - author
    - work: kahhala
      at: 8/178
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jahr-bi-l-basmala-mujalli-ibn-jumay
  name:
    ar: الجهر بالبسملة لمجلي بن جميع
    en: al-Jahr bi-l-Basmala li-Mujalli ibn Jumay
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 8/178
      for:
        - name
        - author
    - work: hadiyya
      at: 2/5
      for:
        - name
        - author
  review:
    status: model-labelled

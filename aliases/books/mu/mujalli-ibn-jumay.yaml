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

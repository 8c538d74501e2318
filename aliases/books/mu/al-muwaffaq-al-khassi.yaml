- id: al-fusul-fi-ilm-al-usul-li-al-khassi
  name:
    ar: الفصول في علم الأصول للخاصي
    en: al-Fusul fi Ilm al-Usul li-l-Khassi
    translit: al-Fuṣūl fī ʻilm al-uṣūl lil-Khāṣṣī
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1271
      for:
        - name
        - author
    - work: hadiyya
      at: 2/483
      for:
        - name
        - author
    - work: kahhala
      at: 13/52
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ifsah-fi-ikhtisar-al-misbah
  name:
    ar: الإفصاح في اختصار المصباح
    en: al-Ifsah fi Ikhtisar al-Misbah
    translit: al-Ifṣāḥ fī ikhtiṣār al-Miṣbāḥ
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/649
      for:
        - name
        - author
    - work: kahhala
      at: 6/242
      for:
        - name
        - author
  review:
    status: model-labelled

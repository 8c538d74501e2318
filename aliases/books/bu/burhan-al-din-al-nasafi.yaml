- id: mansha-al-nazar
  name:
    ar: منشأ النظر في علم الخلاف
    en: Mansha al-Nazar fi Ilm al-Khilaf
    translit: Manshaʼ al-naẓar fī ʻilm al-khilāf
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1861
      for:
        - name
        - author
    - work: hadiyya
      at: 2/136
      for:
        - name
        - author
    - work: tdv
      at: nesefi-burhaneddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-ayat-al-nur-li-rafi-al-din-al-dihlawi
  name:
    ar: تفسير آية النور لرفيع الدين الدهلوي
    en: Tafsir Ayat al-Nur li-Rafi al-Din al-Dihlawi
    translit: Tafsīr Āyat al-nūr li-Rafīʻ al-Dīn al-Dihlawī
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kahhala
      at: 4/169
      for:
        - name
        - author
    - work: tdv
      at: refiuddin-ed-dihlevi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asrar-al-mahabba
  name:
    ar: أسرار المحبة
    en: Asrar al-Mahabba
    translit: Asrār al-maḥabbah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kahhala
      at: 4/169
      for:
        - name
        - author
    - work: tdv
      at: refiuddin-ed-dihlevi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawlid-al-nabi-li-sulayman-nahifi
  name:
    ar: مولد النبي لسليمان نحيفي
    en: Mawlid al-Nabi li-Sulayman Nahifi
    translit: Mawlid al-Nabī li-Sulaymān Naḥīfī
  language: ota
  genres:
    - poetry
    - sira
  prominence: 2
  sources:
    - work: tdv
      at: nahifi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hilyat-al-anwar
  name:
    ar: حلية الأنوار
    en: Hilyat al-Anwar
    translit: Ḥilyat al-anwār
  language: ota
  genres:
    - poetry
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/404
      for:
        - name
        - author
    - work: kahhala
      at: 4/265
      for:
        - name
        - author
  review:
    status: model-labelled

- id: takhmis-al-qasida-al-mudariyya-sulayman-nahifi
  name:
    ar: تخميس القصيدة المضرية لسليمان نحيفي
    en: Takhmis al-Qasida al-Mudariyya li-Sulayman Nahifi
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/404
      for:
        - name
        - author
        - language
    - work: tdv
      at: nahifi
      for:
        - name
        - author
  review:
    status: model-labelled

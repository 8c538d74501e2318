- id: al-shashaa-al-qamariyya
  name:
    ar: الشعشعة القمرية في شرح القصيدة المضرية
    en: al-Sha'sha'a al-Qamariyya fi Sharh al-Qasida al-Mudariyya
    translit: al-Shaʻshaʻah al-qamarīyah fī sharḥ al-Qaṣīdah al-Muḍarīyah
  language: ota
  genres:
    - poetry
  prominence: 2
  relations:
    commentary-on:
      - al-qasida-al-mudariyya-li-al-busiri
  sources:
    - work: hadiyya
      at: 2/453
      for:
        - author
    - work: idah
      at: 2/49
      for:
        - name
        - author
    - work: kahhala
      at: 12/262
      for:
        - name
        - author
    - work: tdv
      at: uskudari-isamuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tansis-al-muntazar
  name:
    ar: التنصيص المنتظر في شرح أبيات التلخيص والمختصر
    en: al-Tansis al-Muntazar fi Sharh Abyat al-Talkhis wa-l-Mukhtasar
  genres:
    - rhetoric
  prominence: 1
  relations:
    commentary-on:
      - talkhis-al-miftah
  sources:
    - work: kahhala
      at: 12/262
      for:
        - author
    - work: hadiyya
      at: 2/453
      for:
        - author
    - work: idah
      at: 1/329
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zad-al-ibad-fi-sharh-dhukhr-al-maad
  name:
    ar: زاد العباد في شرح ذخر المعاد
    en: Zad al-Ibad fi Sharh Dhukhr al-Ma'ad
  genres:
    - poetry
  prominence: 1
  relations:
    commentary-on:
      - dhukhr-al-maad
  sources:
    - work: kahhala
      at: 12/262
      for:
        - name
        - author
    - work: hadiyya
      at: 2/453
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrir-al-qawaid-al-mantiqiyya
  name:
    ar: تحرير القواعد المنطقية في شرح الرسالة الشمسية
    en: Tahrir al-Qawa'id al-Mantiqiyya
    translit: Taḥrīr al-qawāʻid al-manṭiqīyah fī sharḥ al-Risālah al-Shamsīyah
  genres:
    - logic
  prominence: 3
  aliases:
    short-title:
      - تحرير القواعد المنطقية
    popular-name:
      - شرح الشمسية
      - القطبي
  relations:
    commentary-on:
      - al-risala-al-shamsiyya
  sources:
    - work: idah
      at: 1/233
      for:
        - author
    - work: hadiyya
      at: 2/163
      for:
        - author
    - work: kahhala
      at: 11/215
      for:
        - author
    - work: fihrist
      at: work_863
      for:
        - author
  review:
    status: model-labelled

- id: lawami-al-asrar
  name:
    ar: لوامع الأسرار في شرح مطالع الأنوار
    en: Lawami al-Asrar
  genres:
    - logic
  prominence: 2
  relations:
    commentary-on:
      - matali-al-anwar-fi-al-mantiq
  sources:
    - work: hadiyya
      at: 2/163
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-tahqiq-al-kulliyyat-li-qutb-al-din-al-razi
  name:
    ar: رسالة في تحقيق الكليات لقطب الدين الرازي
    en: Risala fi Tahqiq al-Kulliyyat li-Qutb al-Din al-Razi
    translit: Risālah fī taḥqīq al-kullīyāt li-Quṭb al-Dīn al-Rāzī
  genres:
    - logic
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/163
      for:
        - name
        - author
    - work: tdv
      at: razi-kutbuddin
      for:
        - name
        - author
    - work: fihrist
      at: work_5886
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muhakamat-bayna-sharhay-al-isharat
  name:
    ar: المحاكمات بين شرحي الإشارات
    en: al-Muhakamat bayna Sharhay al-Isharat
    translit: al-Muḥākamāt bayna sharḥay al-Ishārāt
  genres:
    - philosophy
  prominence: 2
  aliases:
    short-title:
      - المحاكمات
  sources:
    - work: hadiyya
      at: 2/163
      for:
        - name
        - author
    - work: tdv
      at: razi-kutbuddin
      for:
        - name
        - author
  review:
    status: model-labelled

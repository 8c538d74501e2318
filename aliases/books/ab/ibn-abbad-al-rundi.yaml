- id: ghayth-al-mawahib-al-aliyya
  name:
    ar: غيث المواهب العلية في شرح الحكم العطائية
    en: Ghayth al-Mawahib al-Aliyya
    translit: Ghayth al-mawāhib al-ʻalīyah fī sharḥ al-Ḥikam al-ʻAṭāʼīyah
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - غيث المواهب العلية
    popular-name:
      - شرح الحكم العطائية
      - شرح الحكم
  relations:
    commentary-on:
      - al-hikam-al-ataiyya
  sources:
    - work: hadiyya
      at: 2/174
      for:
        - name
        - author
    - work: kahhala
      at: 8/207
      for:
        - author
  review:
    status: model-labelled

- id: al-rasail-al-sughra
  name:
    ar: الرسائل الصغرى
    en: al-Rasa'il al-Sughra
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - Letters on the Sufi Path
  sources:
    - work: idah
      at: 1/571
      for:
        - name
        - author
    - work: hadiyya
      at: 2/174
      for:
        - name
        - author
    - work: kahhala
      at: 8/207
      for:
        - name
        - author
    - work: fihrist
      at: work_638
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rasail-al-kubra-li-ibn-abbad-al-rundi
  name:
    ar: الرسائل الكبرى لابن عباد الرندي
    en: al-Rasa'il al-Kubra li-Ibn Abbad al-Rundi
    translit: al-Rasāʼil al-kubrá li-Ibn ʻAbbād al-Rundī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/174
      for:
        - name
        - author
    - work: kahhala
      at: 8/207
      for:
        - name
        - author
  review:
    status: model-labelled

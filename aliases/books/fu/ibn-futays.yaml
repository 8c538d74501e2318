- id: alam-al-nubuwwa-wa-dalalat-al-risala
  name:
    ar: أعلام النبوة ودلالات الرسالة
    en: A'lam al-Nubuwwa wa-Dalalat al-Risala
    translit: Aʻlām al-nubūwah wa-dalālāt al-risālah
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/515
      for:
        - name
        - author
    - work: kahhala
      at: 5/186
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-sahaba-li-ibn-futays
  name:
    ar: فضائل الصحابة لابن فطيس
    en: Fada'il al-Sahaba li-Ibn Futays
    translit: Faḍāʼil al-ṣaḥābah li-Ibn Fuṭays
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1276
      for:
        - name
        - author
    - work: kahhala
      at: 5/186
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-tabiin-ibn-futays
  name:
    ar: فضائل التابعين لابن فطيس
    en: Fada'il al-Tabi'in li-Ibn Futays
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 5/186
      for:
        - name
        - author
    - work: hadiyya
      at: 1/515
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-nafs-li-ahmad-ibn-al-tayyib-al-sarakhsi
  name:
    ar: أدب النفس لأحمد بن الطيب السرخسي
    en: Adab al-Nafs li-Ahmad ibn al-Tayyib al-Sarakhsi
    translit: Adab al-nafs li-Aḥmad ibn al-Ṭayyib al-Sarakhsī
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 1/49
      for:
        - name
        - author
    - work: hadiyya
      at: 1/53
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-musiqa-al-kabir-li-ahmad-ibn-al-tayyib-al-sarakhsi
  name:
    ar: الموسيقى الكبير لأحمد بن الطيب السرخسي
    en: al-Musiqa al-Kabir li-Ahmad ibn al-Tayyib al-Sarakhsi
    translit: al-Mūsīqá al-kabīr li-Aḥmad ibn al-Ṭayyib al-Sarakhsī
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1465
      for:
        - name
        - author
    - work: hadiyya
      at: 1/53
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masalik-wa-l-mamalik-ahmad-ibn-al-tayyib-al-sarakhsi
  name:
    ar: المسالك والممالك لأحمد بن الطيب السرخسي
    en: al-Masalik wa-l-Mamalik li-Ahmad ibn al-Tayyib al-Sarakhsi
  genres:
    - geography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/53
      for:
        - name
        - author
    - work: kashf
      at: 2/1664
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-baghdad-wa-akhbaruha
  name:
    ar: فضائل بغداد وأخبارها
    en: Fada'il Baghdad wa-Akhbaruha
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/53
      for:
        - name
        - author
    - work: kashf
      at: 2/1274
      for:
        - name
        - author
  review:
    status: model-labelled

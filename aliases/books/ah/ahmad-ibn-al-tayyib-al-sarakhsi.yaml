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

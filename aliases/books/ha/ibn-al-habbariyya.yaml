- id: al-sadih-wa-al-baghim
  name:
    ar: الصادح والباغم
    en: al-Sadih wa-l-Baghim
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 11/225
      for:
        - author
    - work: fihrist
      at: work_833
      for:
        - name
        - author
  review:
    status: model-labelled

- id: falak-al-maani
  name:
    ar: فلك المعاني
    en: Falak al-Ma'ani
    translit: Falak al-maʻānī
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1291
      for:
        - author
    - work: kahhala
      at: 11/225
      for:
        - name
        - author
    - work: tdv
      at: ibnul-hebbariyye
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nataij-al-fitna-fi-nazm-kalila-wa-dimna
  name:
    ar: نتائج الفطنة في نظم كليلة ودمنة
    en: Nata'ij al-Fitna fi Nazm Kalila wa-Dimna
  genres:
    - poetry
  prominence: 2
  relations:
    versification-of:
      - kalila-wa-dimna
  sources:
    - work: hadiyya
      at: 2/79
      for:
        - name
        - author
    - work: kashf
      at: 2/1924
      for:
        - name
        - author
    - work: idah
      at: 2/621
      for:
        - name
        - author
    - work: tdv
      at: ibnul-hebbariyye
      for:
        - name
        - author
  review:
    status: model-labelled

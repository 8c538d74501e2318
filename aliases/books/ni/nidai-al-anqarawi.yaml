- id: manafi-al-nas
  name:
    ar: منافع الناس
    en: Manafi al-Nas
    translit: Manāfiʻ al-nās
  language: ota
  genres:
    - medicine
  prominence: 2
  sources:
    - work: tdv
      at: nidai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durr-i-manzum-li-nidai-al-anqarawi
  name:
    ar: در منظوم لندائي الأنقروي
    en: Durr-i Manzum li-Nida'i al-Anqarawi
    translit: Durr-i manẓūm li-Nidāʼī al-Anqarawī
  language: ota
  genres:
    - medicine
  prominence: 2
  sources:
    - work: tdv
      at: nidai
      for:
        - name
        - author
  review:
    status: model-labelled

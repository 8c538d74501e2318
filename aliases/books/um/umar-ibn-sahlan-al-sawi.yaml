- id: al-basair-al-nasiriyya
  name:
    ar: البصائر النصيرية
    en: al-Basa'ir al-Nasiriyya
    translit: al-Baṣāʼir al-Naṣīrīyah
  genres:
    - logic
  prominence: 2
  ids:
    openiti: 0540IbnSahlan.BasairNusayriyya
  sources:
    - work: tdv
      at: savi-omer-b-sehlan
      for:
        - name
        - author
    - work: openiti
      at: 0540IbnSahlan.BasairNusayriyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tabsira-li-al-sawi
  name:
    ar: التبصرة للساوي
    en: al-Tabsira li-l-Sawi
    translit: al-Tabṣirah lil-Sāwī
  language: fa
  genres:
    - logic
  prominence: 2
  sources:
    - work: tdv
      at: savi-omer-b-sehlan
      for:
        - name
        - author
  review:
    status: model-labelled

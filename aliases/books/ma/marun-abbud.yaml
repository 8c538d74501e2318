- id: ahadith-al-qarya
  name:
    ar: أحاديث القرية
    en: Ahadith al-Qarya
    translit: Aḥādīth al-qaryah
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1381MarunCabbud.AhadithQarya
  sources:
    - work: openiti
      at: 1381MarunCabbud.AhadithQarya
      for:
        - name
        - author
  review:
    status: model-labelled

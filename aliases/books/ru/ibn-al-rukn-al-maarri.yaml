- id: rawd-al-afkar-li-ibn-al-rukn-al-maarri
  name:
    ar: روض الأفكار لابن الركن المعري
    en: Rawd al-Afkar li-Ibn al-Rukn al-Ma'arri
    translit: Rawḍ al-afkār li-Ibn al-Rukn al-Maʻarrī
  genres:
    - piety
  prominence: 1
  sources:
    - work: kashf
      at: 1/917
      for:
        - name
        - author
    - work: hadiyya
      at: 2/176
      for:
        - name
        - author
    - work: kahhala
      at: 8/296
      for:
        - name
        - author
    - work: fihrist
      at: work_3708
      for:
        - name
        - author
  review:
    status: model-labelled

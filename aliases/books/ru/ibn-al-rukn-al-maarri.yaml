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

- id: al-durra-al-khafiyya-fi-al-alghaz-al-arabiyya
  name:
    ar: الدرة الخفية في الألغاز العربية
    en: al-Durra al-Khafiyya fi al-Alghaz al-Arabiyya
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 8/296
      for:
        - name
        - author
    - work: hadiyya
      at: 2/176
      for:
        - name
        - author
    - work: idah
      at: 1/458
      for:
        - name
        - author
  review:
    status: model-labelled

- id: silsilat-al-arifin-wa-tadhkirat-al-siddiqin
  name:
    ar: سلسلة العارفين وتذكرة الصديقين
    en: Silsilat al-Arifin wa-Tadhkirat al-Siddiqin
    translit: Silsilat al-ʻārifīn wa-tadhkirat al-ṣiddīqīn
  language: fa
  genres:
    - biography
    - sufism
  prominence: 1
  sources:
    - work: kashf
      at: 2/996
      for:
        - name
        - author
    - work: hadiyya
      at: 2/229
      for:
        - name
        - author
    - work: kahhala
      at: 10/5
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-hasan-fi-bath-muadh-ila-al-yaman
  name:
    ar: القول الحسن في بعث معاذ إلى اليمن
    en: al-Qawl al-Hasan fi Ba'th Mu'adh ila al-Yaman
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: kahhala
      at: 2/127
      for:
        - name
        - author
    - work: hadiyya
      at: 1/118
      for:
        - name
        - author
    - work: kashf
      at: 2/1363
      for:
        - name
        - author
  review:
    status: model-labelled

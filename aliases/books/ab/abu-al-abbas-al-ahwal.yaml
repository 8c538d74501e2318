- id: al-dawahi-li-al-ahwal
  name:
    ar: الدواهي للأحول
    en: al-Dawahi li-l-Ahwal
    translit: al-Dawāhī lil-Aḥwal
  genres:
    - philology
  prominence: 1
  sources:
    - work: kashf
      at: 2/1418
      for:
        - name
      says:
        author: محمد بن حسن الصولي
    - work: hadiyya
      at: 2/16
      for:
        - name
        - author
    - work: kahhala
      at: 9/191
      for:
        - name
        - author
  review:
    status: model-labelled

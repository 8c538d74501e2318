- id: al-zij-al-kabir-li-ibn-al-adami-al-falaki
  name:
    ar: الزيج الكبير لابن الآدمي الفلكي
    en: al-Zij al-Kabir li-Ibn al-Adami al-Falaki
    translit: al-Zīj al-kabīr li-Ibn al-Ādamī al-Falakī
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/26
      for:
        - name
        - author
    - work: kahhala
      at: 9/239
      for:
        - author
  review:
    status: model-labelled

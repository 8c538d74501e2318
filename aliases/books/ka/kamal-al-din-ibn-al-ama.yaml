- id: al-maqama-al-bahriyya-li-kamal-al-din-ibn-al-ama
  name:
    ar: المقامة البحرية لكمال الدين ابن الأعمى
    en: al-Maqama al-Bahriyya li-Kamal al-Din Ibn al-A'ma
    translit: al-Maqāmah al-baḥrīyah li-Kamāl al-Dīn Ibn al-Aʻmá
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/714
      for:
        - name
        - author
  review:
    status: model-labelled

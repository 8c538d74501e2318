- id: ghayat-al-muntahi-wa-nihayat-al-mubtadi
  name:
    ar: غاية المنتهي ونهاية المبتدي
    en: Ghayat al-Muntahi wa-Nihayat al-Mubtadi
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 2/246
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manazil-al-ahbab-wa-manazih-al-albab-li-ibn-al-naqib-al-nafisi
  name:
    ar: منازل الأحباب ومنازه الألباب لابن النقيب النفيسي
    en: Manazil al-Ahbab wa-Manazih al-Albab li-Ibn al-Naqib al-Nafisi
    translit: Manāzil al-aḥbāb wa-manāzih al-albāb li-Ibn al-Naqīb al-Nafīsī
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 2/1827
      for:
        - name
        - author
    - work: hadiyya
      at: 1/282
      for:
        - name
        - author
    - work: kahhala
      at: 3/229
      for:
        - name
        - author
  review:
    status: model-labelled

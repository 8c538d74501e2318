- id: al-mufid-fi-al-qiraat-al-ashr-nasr-allah-ibn-al-kayyal
  name:
    ar: المفيد في القراءات العشر لنصر الله ابن الكيال
    en: al-Mufid fi al-Qira'at al-Ashr li-Nasr Allah Ibn al-Kayyal
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 13/98
      for:
        - name
        - author
  review:
    status: model-labelled

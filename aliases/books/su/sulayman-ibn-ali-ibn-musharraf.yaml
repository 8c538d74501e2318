- id: manasik-al-hajj-sulayman-ibn-ali-ibn-musharraf
  name:
    ar: مناسك الحج لسليمان بن علي بن مشرف
    en: Manasik al-Hajj li-Sulayman ibn Ali ibn Musharraf
  genres:
    - hanbali-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 4/271
      for:
        - name
        - author
    - work: hadiyya
      at: 1/403
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-mukhlisin
  name:
    ar: تحفة المخلصين بشرح عدة الحصن الحصين
    en: Tuhfat al-Mukhlisin bi-Sharh Uddat al-Hisn al-Hasin
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 10/182
      for:
        - name
        - author
    - work: hadiyya
      at: 2/309
      for:
        - author
  review:
    status: model-labelled

- id: al-mabahith-al-inshaiyya
  name:
    ar: المباحث الإنشائية في الجملة الخبرية والإنشائية
    en: al-Mabahith al-Insha'iyya fi al-Jumla al-Khabariyya wa-l-Insha'iyya
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/309
      for:
        - author
    - work: idah
      at: 2/421
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zahra-al-ulya
  name:
    ar: الزهرة العليا في التحذير من متاع الحياة الدنيا
    en: al-Zahra al-Ulya fi al-Tahdhir min Mata al-Hayat al-Dunya
    translit: al-Zahrah al-ʻulyā fī al-taḥdhīr min matāʻ al-ḥayāh al-dunyā
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/770
      for:
        - name
        - author
    - work: idah
      at: 1/620
      for:
        - author
    - work: kahhala
      at: 7/117
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dalil-al-salik-ila-malik-al-mamalik
  name:
    ar: دليل السالك إلى مالك الممالك
    en: Dalil al-Salik ila Malik al-Mamalik
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/117
      for:
        - name
        - author
    - work: hadiyya
      at: 1/770
      for:
        - name
        - author
    - work: idah
      at: 1/478
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-minah-al-ilahiyya
  name:
    ar: المنح الإلهية بشرح بعض الأوراد البكرية
    en: al-Minah al-Ilahiyya bi-Sharh Ba'd al-Awrad al-Bakriyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/117
      for:
        - name
        - author
    - work: idah
      at: 2/575
      for:
        - name
        - author
  review:
    status: model-labelled

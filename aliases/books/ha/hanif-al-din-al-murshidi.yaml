- id: bughyat-al-salik-al-nasik-fima-yataallaq
  name:
    ar: بغية السالك الناسك فيما يتعلق بآداب السفر وأدعية المناسك
    en: Bughyat al-Salik al-Nasik fima Yata'allaq bi-Adab al-Safar wa-Ad'iyat al-Manasik
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 4/87
      for:
        - name
        - author
    - work: hadiyya
      at: 1/339
      for:
        - name
        - author
    - work: idah
      at: 1/187
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shifa-al-sadr-bi-bayan-laylat-al-qadr
  name:
    ar: شفاء الصدر ببيان ليلة القدر
    en: Shifa al-Sadr bi-Bayan Laylat al-Qadr
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 4/87
      for:
        - name
        - author
    - work: hadiyya
      at: 1/339
      for:
        - name
        - author
    - work: idah
      at: 2/50
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sayf-al-shahir
  name:
    ar: السيف الشهير على من جوز استبدال الوقف بالدراهم والدنانير
    en: al-Sayf al-Shahir ala Man Jawwaza Istibdal al-Waqf bi-l-Darahim wa-l-Dananir
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 4/87
      for:
        - name
        - author
    - work: hadiyya
      at: 1/339
      for:
        - name
        - author
    - work: idah
      at: 2/35
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-muhaqqaq-fi-bayan-al-tadbir-al-mutlaq-wa-l-muqayyad-wa-l-muallaq
  name:
    ar: القول المحقق في بيان التدبير المطلق والمقيد والمعلق
    en: al-Qawl al-Muhaqqaq fi Bayan al-Tadbir al-Mutlaq wa-l-Muqayyad wa-l-Mu'allaq
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 4/87
      for:
        - name
        - author
    - work: hadiyya
      at: 1/339
      for:
        - name
        - author
    - work: idah
      at: 2/252
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-isaf-fi-marifat-al-qat-wa-al-istinaf
  name:
    ar: الإسعاف في معرفة القطع والاستئناف
    en: al-Is'af fi Ma'rifat al-Qat wa-l-Isti'naf
    translit: al-Isʻāf fī maʻrifat al-qaṭʻ wa-al-istiʼnāf
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 1/85
      for:
        - name
        - author
    - work: hadiyya
      at: 1/20
      for:
        - name
        - author
    - work: kahhala
      at: 1/118
      for:
        - name
        - author
    - work: tdv
      at: kereki-burhaneddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mirqat-al-labib
  name:
    ar: مرقاة اللبيب إلى علم الأعاريب
    en: Mirqat al-Labib ila Ilm al-A'arib
    translit: Mirqāt al-labīb ilá ʻilm al-aʻārīb
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1657
      for:
        - name
        - author
    - work: hadiyya
      at: 1/20
      for:
        - name
        - author
    - work: kahhala
      at: 1/118
      for:
        - author
      says:
        name: مرقاة اللبيب في علم الأعاريب
    - work: tdv
      at: kereki-burhaneddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hall-al-ramz
  name:
    ar: حل الرمز في وقف حمزة وهشام على الهمز
    en: Hall al-Ramz fi Waqf Hamza wa-Hisham ala al-Hamz
    translit: Ḥall al-ramz fī waqf Ḥamzah wa-Hishām ʻalá al-hamz
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 1/686
      for:
        - name
        - author
    - work: hadiyya
      at: 1/20
      for:
        - name
        - author
    - work: tdv
      at: kereki-burhaneddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durrat-al-qari-al-mujid
  name:
    ar: درة القارئ المجيد في أحكام القراءة والتجويد
    en: Durrat al-Qari al-Mujid fi Ahkam al-Qira'a wa-l-Tajwid
    translit: Durrat al-qāriʼ al-mujīd fī aḥkām al-qirāʼah wa-al-tajwīd
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 1/742
      for:
        - name
        - author
    - work: hadiyya
      at: 1/20
      for:
        - name
        - author
    - work: tdv
      at: kereki-burhaneddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lahzat-al-tarf-fi-marifat-al-waqf
  name:
    ar: لحظة الطرف في معرفة الوقف
    en: Lahzat al-Tarf fi Ma'rifat al-Waqf
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/20
      for:
        - name
        - author
    - work: kashf
      at: 2/1547
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghunyat-al-faqir
  name:
    ar: غنية الفقير في حكم حج الأجير
    en: Ghunyat al-Faqir fi Hukm Hajj al-Ajir
    translit: Ghunyat al-faqīr fī ḥukm ḥajj al-ajīr
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kashf
      at: 2/1211
      for:
        - name
        - author
    - work: hadiyya
      at: 1/237
      for:
        - name
        - author
    - work: kahhala
      at: 3/68
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kifayat-al-muhtaj
  name:
    ar: كفاية المحتاج إلى الدماء الواجبة على المعتمر والحاج
    en: Kifayat al-Muhtaj ila al-Dima al-Wajiba ala al-Mu'tamir wa-l-Hajj
    translit: Kifāyat al-muḥtāj ilá al-dimāʼ al-wājibah ʻalá al-muʻtamir wa-al-ḥājj
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kashf
      at: 2/1500
      for:
        - name
        - author
    - work: kahhala
      at: 3/68
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulugh-al-sul-fi-ahkam-bast-rawdat-al-rasul
  name:
    ar: بلوغ السؤل في أحكام بسط روضة الرسول
    en: Bulugh al-Su'l fi Ahkam Bast Rawdat al-Rasul
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 3/68
      for:
        - name
        - author
    - work: hadiyya
      at: 1/237
      for:
        - author
      says:
        name: بلوغ السول في احكام بسط الرسول
    - work: kashf
      at: 1/254
      for:
        - author
      says:
        name: بلوغ السؤل في أحكام بسط الرسول
  review:
    status: model-labelled

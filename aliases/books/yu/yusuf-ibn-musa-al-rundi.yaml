- id: araj-al-arja
  name:
    ar: أرج الأرجاء في مسرح الخوف والرجاء
    en: Araj al-Arja fi Masrah al-Khawf wa-l-Raja
    translit: Araj al-arjāʼ fī masraḥ al-khawf wa-al-rajāʼ
  genres:
    - piety
  prominence: 1
  sources:
    - work: kashf
      at: 1/62
      for:
        - author
      says:
        name: أرج الأرجا في شرح الخوف والرجا
    - work: hadiyya
      at: 2/557
      for:
        - author
    - work: idah
      at: 1/549
      for:
        - author
    - work: kahhala
      at: 13/337
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qabul-al-ray-al-sadid
  name:
    ar: قبول الرأي السديد في تخميس الوتريات النبوية
    en: Qabul al-Ra'y al-Sadid fi Takhmis al-Witriyyat al-Nabawiyya
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 13/337
      for:
        - name
        - author
    - work: hadiyya
      at: 2/557
      for:
        - author
    - work: idah
      at: 2/220
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghurar-al-amani-al-musfirat-fi-nazm-al-mukaffirat
  name:
    ar: غرر الأماني المسفرات في نظم المكفرات
    en: Ghurar al-Amani al-Musfirat fi Nazm al-Mukaffirat
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 13/337
      for:
        - name
        - author
    - work: hadiyya
      at: 2/557
      for:
        - name
        - author
    - work: idah
      at: 2/144
      for:
        - name
        - author
  review:
    status: model-labelled

- id: haqaiq-barakat-al-manam
  name:
    ar: حقائق بركات المنام في مرائي المصطفى خير الأنام
    en: Haqa'iq Barakat al-Manam fi Mara'i al-Mustafa Khayr al-Anam
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/557
      for:
        - author
    - work: idah
      at: 1/409
      for:
        - name
        - author
  review:
    status: model-labelled

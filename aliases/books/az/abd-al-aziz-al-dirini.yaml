- id: taharat-al-qulub
  name:
    ar: طهارة القلوب
    en: Taharat al-Qulub
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/581
      for:
        - name
        - author
    - work: kahhala
      at: 5/241
      for:
        - name
        - author
    - work: fihrist
      at: work_3734
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qiladat-al-durr-al-manthur
  name:
    ar: قلادة الدر المنثور في ذكر يوم البعث والنشور
    en: Qiladat al-Durr al-Manthur fi Dhikr Yawm al-Ba'th wa-l-Nushur
    translit: Qilādat al-durr al-manthūr fī dhikr yawm al-baʻth wa-al-nushūr
  genres:
    - piety
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/581
      for:
        - name
        - author
    - work: fihrist
      at: work_94
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawda-al-aniqa
  name:
    ar: الروضة الأنيقة في بيان الشريعة والحقيقة
    en: al-Rawda al-Aniqa fi Bayan al-Shari'a wa-l-Haqiqa
    translit: al-Rawḍah al-anīqah fī bayān al-sharīʻah wa-al-ḥaqīqah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/924
      for:
        - name
        - author
    - work: hadiyya
      at: 1/581
      for:
        - name
        - author
    - work: tdv
      at: dirini
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-hayara
  name:
    ar: إرشاد الحيارى في ردع من مارى في أدلة التوحيد ورد النصارى
    en: Irshad al-Hayara fi Rad man Mara fi Adillat al-Tawhid wa-Radd al-Nasara
    translit: Irshād al-ḥayārá fī radʻ man mārá fī adillat al-tawḥīd wa-radd al-Naṣārá
  genres:
    - sects
  prominence: 2
  aliases:
    popular-name:
      - إرشاد الحيارى في الرد على النصارى
  sources:
    - work: hadiyya
      at: 1/580
      for:
        - name
        - author
    - work: idah
      at: 1/60
      for:
        - name
        - author
    - work: kahhala
      at: 5/241
      for:
        - name
        - author
    - work: tdv
      at: dirini
      for:
        - name
        - author
    - work: fihrist
      at: work_3095
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taysir-fi-ilm-al-tafsir-li-al-dirini
  name:
    ar: التيسير في علم التفسير للديريني
    en: al-Taysir fi Ilm al-Tafsir li-l-Dirini
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/581
      for:
        - name
        - author
    - work: tdv
      at: dirini
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muwarrith-li-mushkil-al-muthallath
  name:
    ar: المورث لمشكل المثلث
    en: al-Muwarrith li-Mushkil al-Muthallath
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/581
      for:
        - name
        - author
    - work: idah
      at: 2/604
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-malik-al-alim-al-mannan
  name:
    ar: فتح الملك العليم المنان على الملك المظفر سليمان
    en: Fath al-Malik al-Alim al-Mannan ala al-Malik al-Muzaffar Sulayman
    translit: Fatḥ al-Malik al-ʻAlīm al-Mannān ʻalá al-Malik al-muẓaffar Sulaymān
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: ibn-sultan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashwiq-al-sajid
  name:
    ar: تشويق الساجد إلى زيارة أشرف المساجد
    en: Tashwiq al-Sajid ila Ziyarat Ashraf al-Masajid
    translit: Tashwīq al-sājid ilá ziyārat ashraf al-masājid
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/223
      for:
        - name
        - author
    - work: kahhala
      at: 11/254
      for:
        - name
        - author
    - work: tdv
      at: ibn-sultan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawahir-al-mudiyya-fi-ayyam-al-dawla-al-uthmaniyya
  name:
    ar: الجواهر المضية في أيام الدولة العثمانية
    en: al-Jawahir al-Mudiyya fi Ayyam al-Dawla al-Uthmaniyya
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/223
      for:
        - name
        - author
    - work: tdv
      at: ibn-sultan
      for:
        - name
        - author
  review:
    status: model-labelled

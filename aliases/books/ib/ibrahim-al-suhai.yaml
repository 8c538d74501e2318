- id: iqaz-al-wasnan-li-muamalat-al-rahman
  name:
    ar: إيقاظ الوسنان لمعاملة الرحمن
    en: Iqaz al-Wasnan li-Mu'amalat al-Rahman
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 1/96
      for:
        - name
        - author
    - work: hadiyya
      at: 1/28
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-qadir-bi-tartib-al-jami-al-saghir
  name:
    ar: فتح القدير بترتيب الجامع الصغير
    en: Fath al-Qadir bi-Tartib al-Jami al-Saghir
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 1/96
      for:
        - name
        - author
    - work: hadiyya
      at: 1/29
      for:
        - author
  review:
    status: model-labelled

- id: al-durr-al-manthur-fi-qiraat-abi-amr-al-mashhur
  name:
    ar: الدر المنثور في قراءة أبي عمرو المشهور
    en: al-Durr al-Manthur fi Qira'at Abi Amr al-Mashhur
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 1/96
      for:
        - name
        - author
    - work: hadiyya
      at: 1/29
      for:
        - author
  review:
    status: model-labelled

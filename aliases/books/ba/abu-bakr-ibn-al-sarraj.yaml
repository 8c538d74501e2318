- id: al-usul-fi-al-nahw
  name:
    ar: الأصول في النحو
    en: al-Usul fi al-Nahw
    translit: al-Uṣūl fī al-naḥw
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 7365
      editor: عبد الحسين الفتلي
      publisher: مؤسسة الرسالة
      place: بيروت
      volumes: 3
  ids:
    openiti: 0316IbnSarrajNahwi.UsulFiNahw
  sources:
    - work: hadiyya
      at: 2/30
      for:
        - author
  review:
    status: model-labelled

- id: ihtijaj-al-qurra
  name:
    ar: احتجاج القراء
    en: Ihtijaj al-Qurra
    translit: Iḥtijāj al-qurrāʼ
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 1/15
      for:
        - name
        - author
    - work: hadiyya
      at: 2/30
      for:
        - name
        - author
    - work: kahhala
      at: 10/19
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jumal-al-usul
  name:
    ar: جمل الأصول
    en: Jumal al-Usul
    translit: Jumal al-uṣūl
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 1/601
      for:
        - name
        - author
    - work: hadiyya
      at: 2/30
      for:
        - name
        - author
    - work: kahhala
      at: 10/19
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shir-wa-l-shuara-abu-bakr-ibn-al-sarraj
  name:
    ar: الشعر والشعراء لأبي بكر ابن السراج
    en: al-Shi'r wa-l-Shu'ara li-Abi Bakr Ibn al-Sarraj
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 10/19
      for:
        - name
        - author
    - work: hadiyya
      at: 2/30
      for:
        - name
        - author
    - work: idah
      at: 2/306
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muwasalat-fi-al-akhbar-wa-l-mudhakarat
  name:
    ar: المواصلات في الأخبار والمذاكرات
    en: al-Muwasalat fi al-Akhbar wa-l-Mudhakarat
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/30
      for:
        - name
        - author
    - work: idah
      at: 2/340
      for:
        - name
        - author
  review:
    status: model-labelled

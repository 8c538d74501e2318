- id: al-bayan-al-farisi
  name:
    ar: البيان الفارسي
    en: al-Bayan al-Farisi
  language: fa
  genres:
    - sects
  prominence: 2
  review:
    status: model-labelled

- id: qayyum-al-asma
  name:
    ar: قيوم الأسماء
    en: Qayyum al-Asma
  genres:
    - sects
  prominence: 2
  review:
    status: model-labelled

- id: tafsir-surat-al-baqara-li-ali-muhammad-al-bab
  name:
    ar: تفسير سورة البقرة لعلي محمد الباب
    en: Tafsir Surat al-Baqara li-Ali Muhammad al-Bab
    translit: Tafsīr Sūrat al-Baqarah li-ʻAlī Muḥammad al-Bāb
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: fihrist
      at: work_1840
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dalail-i-sabah
  name:
    ar: دلائل سبعه
    en: Dala'il-i Sab'ah
    translit: Dalāʼil-i sabʻah
  language: fa
  genres:
    - creed
  prominence: 2
  sources:
    - work: fihrist
      at: work_830
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: sahifa-bayna-al-haramayn
  name:
    ar: صحيفة بين الحرمين
    en: Sahifa bayna al-Haramayn
  genres:
    - piety
  prominence: 1
  sources:
    - work: fihrist
      at: work_1908
      for:
        - name
        - author
  review:
    status: model-labelled

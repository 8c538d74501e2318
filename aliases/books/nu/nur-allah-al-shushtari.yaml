- id: ihqaq-al-haqq
  name:
    ar: إحقاق الحق
    en: Ihqaq al-Haqq
  genres:
    - creed
  prominence: 2
  sources:
    - work: idah
      at: 1/34
      for:
        - name
        - author
    - work: hadiyya
      at: 2/499
      for:
        - name
        - author
    - work: kahhala
      at: 13/122
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majalis-al-muminin
  name:
    ar: مجالس المؤمنين
    en: Majalis al-Mu'minin
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/499
      for:
        - name
        - author
    - work: kahhala
      at: 13/122
      for:
        - name
        - author
    - work: fihrist
      at: work_747
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sawarim-al-muhriqa
  name:
    ar: الصوارم المهرقة
    en: al-Sawarim al-Muhriqa
    translit: al-Ṣawārim al-muhriqah
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 1019NurAllahTustari.SawarimMuhraqa
  sources:
    - work: tdv
      at: susteri
      for:
        - name
        - author
    - work: openiti
      at: 1019NurAllahTustari.SawarimMuhraqa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masaib-al-nawasib
  name:
    ar: مصائب النواصب
    en: Masa'ib al-Nawasib
    translit: Maṣāʼib al-nawāṣib
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 13/122
      for:
        - name
        - author
    - work: tdv
      at: susteri
      for:
        - name
        - author
  review:
    status: model-labelled

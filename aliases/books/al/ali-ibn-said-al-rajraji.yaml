- id: manahij-al-tahsil
  name:
    ar: مناهج التحصيل ونتائج لطائف التأويل في شرح المدونة وحل مشكلاتها
    en: Manahij al-Tahsil
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    short-title:
      - مناهج التحصيل
  editions:
    - shamela: 123685
  relations:
    commentary-on:
      - al-mudawwana
  ids:
    openiti: 0633IbnSacidRajraji.ManahijTahsil
  review:
    status: model-labelled
